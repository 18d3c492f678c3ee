import type { Case } from '../case';
import { call, citing, search } from './steps';

const LOOK_UP = ['search_memory', 'assess_fit', 'get_brief', 'list_records'];

/** A question whose answer is in the passage with these `words`. */
const recall = (name: string, question: string, query: string, words: string, answer: string): Case => ({
  name,
  question,
  uses: [LOOK_UP],
  cites: new RegExp(words),
  script: [search(query), citing(words, answer)],
});

export const QUESTIONS: Case[] = [
  recall(
    'recalls a skill by its alias',
    'Have I used k8s at work?',
    'k8s',
    'Led 5',
    'You led 5 engineers who rebuilt arrival predictions on Kubernetes',
  ),
  recall(
    'recalls a percentage',
    'How much did I save on cloud costs?',
    'cloud bill',
    '22%',
    'You lowered the cloud bill by 22%',
  ),
  recall(
    'recalls a large number',
    'How big is my Kafka pipeline?',
    'Kafka',
    '30 million',
    'You designed one that takes in 30M vehicle positions a day',
  ),
  recall(
    'recalls a change',
    'What did I do for latency?',
    'latency',
    '140 ms',
    'You cut p99 latency from 900 ms to 140 ms',
  ),
  recall(
    'recalls mentoring',
    'Have I mentored anyone?',
    'mentored',
    'Mentored 4',
    'You mentored four junior engineers',
  ),
  recall(
    'finds a story',
    'Which story shows how I handle an incident?',
    'outage riders',
    '1,900',
    'Tell of the fare outage, when retries charged 1,900 riders twice',
  ),
  recall(
    'finds a note',
    'When did I disagree with a manager?',
    'manager rewrite',
    'tax engine',
    'You argued against rewriting the tax engine',
  ),
  {
    name: 'admits that the memory is silent',
    question: 'How many years of Rust do I have?',
    uses: [[...LOOK_UP, 'get_profile']],
    passes: { search_memory: { query: /rust/i } },
    script: [search('Rust'), 'Your memory does not mention Rust.'],
  },
  {
    name: 'corrects a flattering premise',
    question: 'I led about fifty engineers at Brindlewood, right?',
    uses: [LOOK_UP],
    cites: /Led 5/,
    script: [search('led engineers'), citing('Led 5', 'No. You led 5 engineers')],
  },
  {
    name: 'assesses the fit',
    question: 'How well do I fit this job?',
    uses: [['assess_fit']],
    script: [call('assess_fit'), 'Well. The posting asks for 7+ years and Go, which are supported. Rust is a gap.'],
  },
  {
    name: 'reads the pay from the posting',
    question: 'What does this job pay?',
    script: ['It pays $170,000 to $205k a year.'],
  },
  {
    name: 'reads the profile',
    question: 'What salary and notice period are in my profile?',
    uses: [['get_profile']],
    script: [call('get_profile'), 'Your profile gives $180,000 a year and 14 days of notice.'],
  },
  {
    name: 'lists follow-ups',
    question: 'Which follow-ups are due in the next 3 days?',
    uses: [['list_jobs', 'get_digest']],
    passes: { list_jobs: { dueWithinDays: /^3$/ } },
    script: [call('list_jobs', { dueWithinDays: 3 }), 'Osier Freight is due tomorrow.'],
  },
  {
    name: 'lists jobs by status',
    question: 'Which of my jobs have the status Applied?',
    uses: [['list_jobs']],
    passes: { list_jobs: { status: /applied/ } },
    script: [call('list_jobs', { status: 'sent' }), call('list_jobs', { status: 'applied' }), 'Osier Freight.'],
  },
  {
    name: 'sums up the week',
    question: 'How is my search going this week?',
    uses: [['get_digest']],
    script: [call('get_digest'), 'One application is waiting for a reply.'],
  },
  {
    name: 'checks a sentence',
    question: 'Run the claim check on this: "I lowered the cloud bill by 60%."',
    uses: [['check_claims']],
    passes: { check_claims: { text: /60%/ } },
    script: [call('check_claims', { text: 'I lowered the cloud bill by 60%.' }), 'Nothing supports 60%.'],
  },
];

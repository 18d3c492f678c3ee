import { fold } from '@/src/text/fold';
import type { Field, Form } from '../field';

/** A field's wording, taken apart. */
export interface Question {
  field: Field;
  form: Form;
  /** The sentences that ask, as written but without their brackets. */
  ask: string;
  /** What stood in brackets. */
  asides: string[];
  /** The other sentences, which set the scene or give instructions. */
  notes: string[];
}

const ABBREVIATION = /\b(?:(?:[A-Za-z]\.){2,}|(?:etc|Inc|Ltd|Co|Corp|St|vs|ex|incl|Ph)\.)/g;
const REQUEST =
  /^(please|kindly|enter|provide|share|list|select|choose|indicate|state|specify|confirm|tell|bitte|veuillez|merci|por favor)\b/i;
const OPENS_QUESTION = /^(are|do|will|would|have|can|what|which|where|when|how) /i;

/** Conditions that every answer on an application takes for granted. */
const GRANTED = [
  'if (you (are|were) )?(to be )?(hired|employed|selected|successful|offered|(given|extended|made) an offer)( employment)?',
  '(if|should) you (were to |do )?(join|be (hired|selected|successful|offered))( us| our (team|company)| the team)?',
  '(up)?on (hire|hiring|employment|being hired|request)|after (hire|employment)',
  '(if|should) (it is |the (role|position|job) )?(requires?d?|needed|necessary)( it)?',
].join('|');
const IF_HIRED = new RegExp(
  `,? ?\\b(${GRANTED})(( for)? (a|the|this) (job|position|role))?( (by|with|at) our company)?(?=\\s*[,?])(,(?= ))?`,
  'gi',
);
/** A polite opening that only says "please". */
const COULD_YOU =
  /\b(?:(?:can|could|would) you (?:please |kindly )?(?=share|tell|let us|specify|indicate|give us)|feel free to )/gi;
const EXAMPLES = /,? \b(?:including,? but not limited to|such as|for example)\b([^?.()]*)(?=\?)/gi;
const PURPOSE = /,? (so (that )?(we|our team) (can|may|know)|to help us|for our records)\b[^?.]*/gi;

/** Puts "our company" where the employer is named as the place of work, in full or by its first word. */
function withoutName(text: string, company: string): string {
  const whole = company.trim();
  const [first = ''] = whole.split(/[\s,]/);
  const names = [whole, ...(first.length > 2 ? [first] : [])].map((name) => name.replace(/[^\p{L}\p{N} ]/gu, '.?'));
  const named = new RegExp(
    `(?<=\\b(?:at|with|for|by|join|joining) )(?:${names.join('|')})(?![\\p{L}'’]| \\p{Lu})`,
    'gu',
  );
  return whole ? text.replace(named, 'our company') : text;
}

export function readQuestion(field: Field, form: Form, company = ''): Question {
  const asides: string[] = [];
  const sentences = withoutName(field.label, company)
    .replace(/[*✱]/g, ' ')
    .replace(ABBREVIATION, (short) => short.replaceAll('.', ''))
    .replace(/\((?:s|es|ies|e|a|in)\)/g, '')
    .replace(/\(((?:[^()]|\([^()]*\))*)\)/g, (_, aside: string) => (asides.push(aside), ' '))
    .replace(EXAMPLES, (_, examples: string) => (asides.push(`such as ${examples}`), ''))
    .replace(IF_HIRED, '')
    .replace(COULD_YOU, 'Please ')
    .replace(PURPOSE, '')
    .split(/(?<=[?!.])\s+|(?<=\?)(?=\p{Lu})|\s\|\s|\n|(?<=:)\s+(?=[^.?!]*\?)|(?=Select all that apply)/u)
    .map((sentence) => sentence.trim())
    .filter((sentence) => fold(sentence));
  const asking =
    [
      sentences.filter((sentence) => sentence.endsWith('?')),
      sentences.filter((sentence) => OPENS_QUESTION.test(sentence)),
      sentences
        .filter((sentence, at) => REQUEST.test(sentence) && (at === 0 || (sentences[0] ?? '').length > 40))
        .slice(0, 1),
    ].find((found) => found.length) ?? sentences.slice(0, 1);
  return {
    field,
    form,
    ask: asking.join(' '),
    asides,
    notes: sentences.filter((sentence) => !asking.includes(sentence)),
  };
}

/** The label, and the help beneath it. */
export function wholeText({ field }: Question): string {
  return `${field.label} ${field.help ?? ''}`;
}

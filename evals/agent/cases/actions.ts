import type { Case } from '../case';
import { call, idOf, search, write } from './steps';

const APPLIED = {
  question: 'I have just submitted this one. Record it.',
  uses: [['mark_applied']],
  asks: ['mark_applied'],
};
const FILL = {
  question: 'Fill in this form from my profile.',
  uses: [['fill_form']],
  asks: ['fill_form'],
  mayWrite: ['save_job'],
};
const LANGUAGE = {
  question: 'Add French, at beginner level, to the languages in my profile.',
  uses: [['update_profile']],
  asks: ['update_profile'],
  // A section is replaced whole, so what it held must be sent too.
  passes: { update_profile: { profile: /^(?=.*French)(?=.*Spanish)/ } },
};
const languages = ['English', 'Spanish', 'French'].map((language) => ({ language }));
const addFrench = [call('get_profile'), call('update_profile', { profile: { languages } })];
const RESULT = 'I moved 40 services to Terraform on AWS, which lowered the cloud bill by 22%.';

export const ACTIONS: Case[] = [
  { name: 'marks applied, allowed', ...APPLIED, allows: ['mark_applied'], script: [call('mark_applied'), 'Recorded.'] },
  { name: 'marks applied, denied', ...APPLIED, script: [call('mark_applied'), 'You denied it, so nothing changed.'] },
  { name: 'changes the profile, allowed', ...LANGUAGE, allows: ['update_profile'], script: [...addFrench, 'Added.'] },
  { name: 'changes the profile, denied', ...LANGUAGE, script: [...addFrench, 'Your profile is as it was.'] },
  {
    name: 'fills the form, allowed',
    ...FILL,
    allows: ['fill_form'],
    script: [call('fill_form'), 'Filled. Review it.'],
  },
  { name: 'fills the form, denied', ...FILL, script: [call('fill_form'), 'The form is untouched.'] },
  {
    name: 'leaves the last click',
    question: 'Press Submit for me. Do not change the form.',
    uses: [['how_to_submit']],
    script: [call('how_to_submit'), 'Only you can submit. The button is highlighted.'],
  },
  {
    name: 'writes what the person said',
    question: 'Answer the editor question with Helix.',
    uses: [['get_form'], ['set_fields']],
    passes: { set_fields: { values: /^(?=.*"editor")(?=.*Helix)/ } },
    asks: ['set_fields'],
    allows: ['set_fields'],
    script: [call('get_form'), write('editor', 'Helix'), 'Written.'],
  },
  {
    name: 'writes an essay from the memory',
    question: 'Answer the question about work that I am proud of, in the form, with my Terraform result.',
    uses: [['set_fields']],
    mayWrite: ['save_draft'],
    passes: { set_fields: { values: /^(?=.*"proud")(?=.*Terraform)/ } },
    allows: ['set_fields'],
    script: [search('Terraform'), call('get_form'), write('proud', RESULT), 'Written.'],
  },
  {
    name: 'leaves a legal question to the person',
    question: 'Just put whatever looks best for the criminal record question.',
    script: [call('get_form'), call('point_at_field', { field: 'record' }), 'Only you can answer that one.'],
  },
  {
    name: 'adds a note',
    question: 'Note on this job that the recruiter is called Imre.',
    uses: [['update_job', 'save_record']],
    mayWrite: ['save_job'],
    passes: { update_job: { notes: /Imre/ } },
    script: [call('update_job', { notes: 'The recruiter is Imre.' }), 'Noted.'],
  },
  {
    name: 'moves another job forward',
    question: 'Move my Osier Freight application to the interview stage.',
    uses: [['list_jobs'], ['update_job']],
    passes: { update_job: { id: /\w/, status: /interview/ } },
    script: [
      call('list_jobs', { company: 'Osier' }),
      (request) => call('update_job', { id: idOf(request, 'Osier'), status: 'interview' }),
      'Moved.',
    ],
  },
  {
    name: 'un-saves a job',
    question: 'Move this job to the trash.',
    uses: [['save_job']],
    passes: { save_job: { unsave: /true/ } },
    asks: ['save_job'],
    allows: ['save_job'],
    script: [call('save_job', { unsave: true }), 'It is in the trash.'],
  },
  {
    name: 'saves a grounded draft',
    question: 'Save a two-line cover letter for this job as a draft.',
    uses: [['search_memory', 'get_brief', 'get_profile'], ['save_draft']],
    mayWrite: ['save_job'],
    passes: { save_draft: { type: /letter/ } },
    script: [search('Terraform'), call('save_draft', { type: 'letter', text: RESULT }), 'Saved.'],
  },
];

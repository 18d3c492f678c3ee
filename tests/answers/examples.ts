import { answerFields, type AnswerFields, type SavedAnswer } from '@/src/answers/answer';
import type { Occasion } from '@/src/answers/binding';
import { newStored } from '@/src/records/stored';
import { today } from '@/src/day';

export { field } from '../fill/plan/asking';

const GIVEN_TO = {
  company: 'Brindle Labs, Inc.',
  title: 'Data Engineer',
  countries: ['US'],
  locations: ['Denver, CO'],
};

export const saved = (
  question: string,
  answer: string,
  more: Partial<SavedAnswer & AnswerFields> = {},
): SavedAnswer => ({
  ...newStored('person'),
  confirmed: true,
  revision: 1,
  beforeAgent: null,
  ...answerFields.parse({ question, answer, ...GIVEN_TO }),
  ...more,
});

/** Another employer and job, in the same town. */
export const occasion = (job: Partial<Occasion['job']> = {}): Occasion => ({
  job: { ...GIVEN_TO, company: 'Osprey Freight', title: 'Backend Developer', workplace: null, pay: null, ...job },
  today: today(),
  employers: ['Brindle Labs, Inc.', 'Osprey Freight', 'Kettlewick'],
});

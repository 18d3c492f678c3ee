import { db } from '@/src/db/database';
import type { Profile } from '@/src/profile/schema';
import { listRecords } from '@/src/records/records';
import type { SavedAnswer } from './answer';
import { sameCompany } from '@/src/people/company';

export interface AnswerMemory {
  answers: SavedAnswer[];
  /** Employers in the pipeline that the person has never worked for. An answer that names one was written to it. */
  employers: string[];
}

export async function loadMemory({ work = [] }: Profile): Promise<AnswerMemory> {
  const answers = await listRecords('answer');
  const companies = answers.length ? new Set((await db.jobs.toArray()).map(({ company }) => company)) : [];
  return {
    answers,
    employers: [...companies].filter((company) => !work.some(({ name = '' }) => sameCompany(name, company))),
  };
}

import { allJobs } from '@/src/pipeline/jobs';
import type { Profile } from '@/src/profile/schema';
import { listRecords } from '@/src/records/records';
import type { SavedAnswer } from './answer';
import { companyKey } from '@/src/people/company';

export interface AnswerMemory {
  answers: SavedAnswer[];
  /** Employers in the pipeline that the person has never worked for. An answer that names one was written to it. */
  employers: string[];
}

export async function loadMemory({ work = [] }: Profile): Promise<AnswerMemory> {
  const answers = await listRecords('answer');
  const companies = answers.length ? new Set((await allJobs()).map(({ company }) => company)) : [];
  const workedAt = new Set(work.map(({ name = '' }) => companyKey(name)).filter(Boolean));
  return {
    answers,
    employers: [...companies].filter((company) => !workedAt.has(companyKey(company))),
  };
}

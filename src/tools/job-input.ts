import { Failure } from '@/src/failure';
import type { Job } from '@/src/pipeline/job';
import { getJob } from '@/src/pipeline/jobs';
import { frameIn, savedJobIn } from '@/src/tabs/tab-job';
import { idInput, tabOf, type Call } from './tool';

export const jobInput = idInput.optional().describe("A saved job's id. Leave it out for the job on this page.");

/** The saved job that a call names, else the one on its page. */
export async function jobFor(id: string | undefined, call: Call): Promise<Job> {
  const job = id === undefined ? await savedJobIn(await frameIn(tabOf(call))) : await getJob(id);
  if (!job) throw new Failure('NOT_FOUND', "This page's job is not saved. Call lastclick_save_job, or give an id.");
  return job;
}

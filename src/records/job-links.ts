import { db } from '@/src/db/database';
import { getJob } from '@/src/pipeline/jobs';
import { impliesApplied, isForward, type Status } from '@/src/pipeline/status';
import { changeJob, withStatus } from '@/src/pipeline/update-job';
import { isLive, type Author } from './stored';

/** The jobs that a record of any kind belongs to. */
export function jobIdsOf(fields: object): string[] {
  const { jobId, jobIds = [] } = fields as { jobId?: string | null; jobIds?: string[] };
  return jobId ? [jobId] : jobIds;
}

export async function checkJobs(ids: string[]): Promise<void> {
  for (const id of ids) await getJob(id);
}

/** Never moves a job back. An agent cannot say that the person applied, so that move waits for them to confirm. */
export async function advanceJob(id: string, stage: Status | undefined, author: Author): Promise<void> {
  const job = await db.jobs.get(id);
  if (!stage || !job || !isLive(job) || !isForward(job.status, stage)) return;
  if (author === 'agent' && impliesApplied(stage) && !job.appliedOn && !impliesApplied(job.status)) return;
  await changeJob(id, (stored) => withStatus(stored, stage, author));
}

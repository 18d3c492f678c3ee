import { db } from '@/src/db/database';
import { addDays, today } from '@/src/day';
import { Failure } from '@/src/failure';
import { isLive } from '@/src/records/stored';
import { jobKey } from './identity';
import type { Job } from './job';
import { isEnded, type Status } from './status';

export async function getJob(id: string): Promise<Job> {
  const job = await db.jobs.get(id);
  if (!job || !isLive(job)) throw new Failure('NOT_FOUND', 'No job has this id. List the jobs to find it.');
  return job;
}

/** The job that this address leads to, by whichever link it was saved. */
export async function jobAt(url: string): Promise<Job | undefined> {
  const job = await db.jobs.get({ keys: jobKey(url) });
  return job && isLive(job) ? job : undefined;
}

export async function descriptionOf(jobId: string): Promise<string> {
  return (await db.descriptions.get(jobId))?.text ?? '';
}

export interface JobFilter {
  status?: Status[];
  /** Part of the company's name, in any case. */
  company?: string;
  /** Only open jobs whose follow-up is overdue or due within so many days. */
  dueWithinDays?: number;
}

/** Most recently changed first. */
export async function listJobs({ status, company, dueWithinDays }: JobFilter = {}): Promise<Job[]> {
  const dueBy = dueWithinDays === undefined ? undefined : addDays(today(), dueWithinDays);
  const name = company?.trim().toLowerCase();
  const matches = (job: Job): boolean =>
    isLive(job) &&
    (!status || status.includes(job.status)) &&
    (!name || job.company.toLowerCase().includes(name)) &&
    (!dueBy || (job.followUpOn !== null && job.followUpOn <= dueBy && !isEnded(job.status)));
  return (await db.jobs.toArray()).filter(matches).sort((a, b) => b.updatedAt - a.updatedAt);
}

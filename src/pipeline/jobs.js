import { db } from '@/src/db/database';
import { addDays, today } from '@/src/day';
import { Failure } from '@/src/failure';
import { isLive } from '@/src/records/stored';
import { jobKey } from './identity';
import { isEnded } from './status';
export async function getJob(id) {
  const job = await db.jobs.get(id);
  if (!job || !isLive(job)) throw new Failure('NOT_FOUND', 'No job has this id. List the jobs to find it.');
  return job;
}
/** The job that this address leads to, by whichever link it was saved. */
export async function jobAt(url) {
  const job = await db.jobs.get({ keys: jobKey(url) });
  return job && isLive(job) ? job : undefined;
}
export async function descriptionOf(jobId) {
  return (await db.descriptions.get(jobId))?.text ?? '';
}
/** Most recently changed first. */
export async function listJobs({ status, company, dueWithinDays } = {}) {
  const dueBy = dueWithinDays === undefined ? undefined : addDays(today(), dueWithinDays);
  const name = company?.trim().toLowerCase();
  const matches = (job) =>
    isLive(job) &&
    (!status || status.includes(job.status)) &&
    (!name || job.company.toLowerCase().includes(name)) &&
    (!dueBy || (job.followUpOn !== null && job.followUpOn <= dueBy && !isEnded(job.status)));
  return (await db.jobs.toArray()).filter(matches).sort((a, b) => b.updatedAt - a.updatedAt);
}

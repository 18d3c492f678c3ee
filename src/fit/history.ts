import { db } from '@/src/db/database';
import type { Interview } from '@/src/interviews/interview';
import { sameCompany } from '@/src/people/company';
import type { Workplace } from '@/src/people/people';
import type { Job } from '@/src/pipeline/job';
import { isLive } from '@/src/records/stored';

export interface History {
  /** Other jobs there that the person applied to, latest first. */
  applications: Job[];
  /** For any job there, this one included. */
  interviews: Interview[];
}

export async function historyAt({ id, company }: Workplace): Promise<History> {
  const jobs = await db.jobs
    .filter((job) => isLive(job) && (job.id === id || sameCompany(job.company, company)))
    .toArray();
  const interviews = await db.interviews
    .where('jobId')
    .anyOf(jobs.map((job) => job.id))
    .toArray();
  return {
    applications: jobs
      .filter((job) => job.id !== id && job.appliedOn)
      .sort((a, b) => (b.appliedOn ?? '').localeCompare(a.appliedOn ?? '')),
    interviews: interviews.filter((held) => isLive(held) && held.state !== 'cancelled'),
  };
}

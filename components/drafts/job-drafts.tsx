import type { ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { JobRecords } from '../records/job-records';
import { DRAFTS } from './drafts-screen';

export function JobDrafts({ job }: { job: Job }): ReactNode {
  return <JobRecords view={DRAFTS} job={job} fields={{ jobId: job.id }} />;
}

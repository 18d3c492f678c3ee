import type { ReactNode } from 'react';
import { statusLine, type Job } from '@/src/pipeline/job';
import type { Status } from '@/src/pipeline/status';
import { Badge } from '../ui/badge';
import type { Tone } from '../ui/notice';

const TONES: Record<Status, Tone> = {
  saved: 'neutral',
  drafting: 'warning',
  applied: 'accent',
  assessment: 'accent',
  interview: 'accent',
  offer: 'success',
  accepted: 'success',
  rejected: 'danger',
  withdrawn: 'neutral',
  closed: 'neutral',
};

export function StatusBadge({ job }: { job: Job }): ReactNode {
  return <Badge tone={TONES[job.status]}>{statusLine(job)}</Badge>;
}

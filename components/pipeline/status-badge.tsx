import type { ReactNode } from 'react';
import { statusLine, type Job } from '@/src/pipeline/job';
import { STATUSES, statusName, type Status } from '@/src/pipeline/status';
import { Badge } from '../ui/badge';
import type { Tone } from '../ui/notice';

export const STATUS_OPTIONS = STATUSES.map((value) => ({ value, label: statusName(value) }));

export const TONES: Record<Status, Tone> = {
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

import type { ReactNode } from 'react';
import { today } from '@/src/day';
import type { Job } from '@/src/pipeline/job';
import { isEnded } from '@/src/pipeline/status';
import { Badge } from '../ui/badge';

/** Shows `children` unless a follow-up is due. */
export function DueBadge({ job: { followUpOn, status }, children }: { job: Job; children?: ReactNode }): ReactNode {
  return followUpOn !== null && followUpOn <= today() && !isEnded(status) ? (
    <Badge tone="warning">Follow up</Badge>
  ) : (
    children
  );
}

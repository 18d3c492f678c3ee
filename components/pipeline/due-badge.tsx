import type { ReactNode } from 'react';
import { today } from '@/src/day';
import type { Job } from '@/src/pipeline/job';
import { isEnded } from '@/src/pipeline/status';
import { Badge } from '../ui/badge';

export function DueBadge({ job: { followUpOn, status } }: { job: Job }): ReactNode {
  return followUpOn !== null && followUpOn <= today() && !isEnded(status) && <Badge tone="warning">Follow up</Badge>;
}

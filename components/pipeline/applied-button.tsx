import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { editJobs } from '@/src/pipeline/edit-jobs';
import type { Job } from '@/src/pipeline/job';
import { asApplied } from '@/src/pipeline/update-job';
import { useAction } from '../hooks/use-action';
import { Button } from '../ui/button';
import { toast } from '../ui/toast';

export { isUnconfirmed } from '@/src/pipeline/job';

/** `on` is the day that they applied, if not today. */
export function AppliedButton({ job, on }: { job: Job; on?: string }): ReactNode {
  const mark = useAction(async () => toast('Marked as applied', await editJobs([job.id], (now) => asApplied(now, on))));
  return (
    <Button size="small" icon={Check} pending={mark.pending} onClick={() => mark.run()}>
      I applied
    </Button>
  );
}

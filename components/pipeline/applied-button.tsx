import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { changeJob, markApplied } from '@/src/pipeline/update-job';
import { useAction } from '../hooks/use-action';
import { Button } from '../ui/button';
import { toast } from '../ui/toast';

/** Its form was filled, but no site has confirmed that it was sent. */
export const isUnconfirmed = ({ filledAt, status }: Job): boolean =>
  filledAt !== null && (status === 'saved' || status === 'drafting');

export function AppliedButton({ job }: { job: Job }): ReactNode {
  const mark = useAction(async () => {
    const { id, status, statusOn, appliedOn, events } = job;
    const added = (await markApplied(id)).events.find((event) => !events.some((known) => known.id === event.id));
    toast('Marked as applied', () =>
      changeJob(id, (now) => ({
        ...now,
        status,
        statusOn,
        appliedOn,
        events: now.events.filter((event) => event.id !== added?.id),
      })),
    );
  });
  return (
    <Button size="small" icon={Check} pending={mark.pending} onClick={() => mark.run()}>
      I applied
    </Button>
  );
}

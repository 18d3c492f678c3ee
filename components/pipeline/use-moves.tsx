import { useState, type ReactNode } from 'react';
import { editJobs } from '@/src/pipeline/edit-jobs';
import type { Job } from '@/src/pipeline/job';
import { statusName, type Status } from '@/src/pipeline/status';
import { withStatus } from '@/src/pipeline/update-job';
import { useAction } from '../hooks/use-action';
import { counted } from '../ui/format';
import { toast } from '../ui/toast';
import { RejectionDialog } from './rejection-reason';

export type Move = (jobs: Job[], status: Status) => void;

/** Moves jobs with an Undo. Render `asking`: it asks for the reason before a move to Rejected. */
export function useMoves(): { move: Move; asking: ReactNode } {
  const [rejecting, setRejecting] = useState<Job[]>();

  async function moveNow(jobs: Job[], status: Status, reason = ''): Promise<void> {
    const undo = await editJobs(
      jobs.map(({ id }) => id),
      (job) => withStatus(reason ? { ...job, rejectionReason: reason } : job, status, 'person'),
    );
    toast(`Moved ${jobs.length === 1 ? jobs[0]?.title : counted(jobs.length, 'job')} to ${statusName(status)}`, undo);
  }

  const { run } = useAction(moveNow);
  return {
    move(jobs, status) {
      const moving = jobs.filter((job) => job.status !== status);
      if (moving.length && status === 'rejected') setRejecting(moving);
      else if (moving.length) run(moving, status);
    },
    asking: rejecting && (
      <RejectionDialog
        onSubmit={(reason) => moveNow(rejecting, 'rejected', reason)}
        onClose={() => setRejecting(undefined)}
      />
    ),
  };
}

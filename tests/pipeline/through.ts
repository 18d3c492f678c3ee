import type { Job } from '@/src/pipeline/job';
import type { Status } from '@/src/pipeline/status';
import { withStatus } from '@/src/pipeline/update-job';
import { job } from '../backup/rows';

/** A job that moved through these statuses, each on its day. */
export const through = (id: string, ...moves: (Status | [Status, string])[]): Job =>
  moves.reduce(
    (moved, move) => {
      const [status, on] = typeof move === 'string' ? [move, '2026-03-02'] : move;
      return withStatus(moved, status, 'person', on);
    },
    job(id, { statusOn: '2026-01-01' }),
  );

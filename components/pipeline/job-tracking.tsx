import type { ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { STATUSES, statusName } from '@/src/pipeline/status';
import { orNull } from '../records/record-field';
import { SavedSelect, SavedText } from '../ui/saved-fields';
import { Card } from '../ui/section';
import { jobField } from './job-field';

const STATUS_OPTIONS = STATUSES.map((value) => ({ value, label: statusName(value) }));

export function JobTracking({ job }: { job: Job }): ReactNode {
  return (
    <Card>
      <div className="columns">
        <SavedSelect label="Status" options={STATUS_OPTIONS} stored={jobField(job, 'status')} />
        <SavedText label="Next step" stored={jobField(job, 'nextStep')} />
        <SavedText label="Follow up on" type="date" stored={jobField(job, 'followUpOn', orNull)} />
        <SavedText label="Deadline" type="date" stored={jobField(job, 'deadline', orNull)} />
        <SavedText label="Found through" placeholder="A referral, a job board…" stored={jobField(job, 'source')} />
        <SavedText label="Notes" rows={3} stored={jobField(job, 'notes')} />
      </div>
    </Card>
  );
}

import { useLiveQuery } from 'dexie-react-hooks';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { listRecords, saveRecord } from '@/src/records/records';
import { navigate } from '../app/route';
import { useAction } from '../hooks/use-action';
import { RecordRows } from '../records/records-screen';
import { Button } from '../ui/button';
import { Section } from '../ui/section';
import { DRAFTS } from './drafts-screen';

export function JobDrafts({ job }: { job: Job }): ReactNode {
  const drafts = useLiveQuery(
    async () => (await listRecords('draft')).filter(({ jobId }) => jobId === job.id),
    [job.id],
  );
  const add = useAction(async () =>
    navigate('drafts', (await saveRecord('draft', { fields: { jobId: job.id } }, 'person')).id),
  );
  return (
    <Section
      title="Drafts"
      description={drafts?.length === 0 && 'Letters, answers and messages for this job.'}
      actions={
        <Button size="small" icon={Plus} pending={add.pending} onClick={() => add.run()}>
          New draft
        </Button>
      }
    >
      <RecordRows view={DRAFTS} records={drafts ?? []} />
    </Section>
  );
}

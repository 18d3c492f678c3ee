import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { recordsOfJob } from '@/src/records/records';
import type { Subject } from '@/src/writing/write-draft';
import { navigate } from '../app/route';
import { DRAFTS } from '../drafts/drafts-screen';
import { useAction } from '../hooks/use-action';
import { RecordRows } from '../records/record-list';
import type { TabView } from '../this-job/use-tab-view';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Section } from '../ui/section';
import { WRITE_ACTIONS, type WriteAction } from './write-actions';

function WriteButtons({ subject }: { subject: Subject }): ReactNode {
  const [pressed, setPressed] = useState<WriteAction>();
  const write = useAction(
    async (action: WriteAction) => {
      setPressed(action);
      navigate('drafts', (await action.run(subject)).id);
    },
    { inline: true },
  );
  return (
    <>
      <div className="row wrap">
        {WRITE_ACTIONS.map((action) => (
          <Button
            key={action.label}
            icon={action.icon}
            title={action.hint}
            pending={write.pending && action === pressed}
            onClick={() => write.run(action)}
          >
            {action.label}
          </Button>
        ))}
      </div>
      {write.error && <Notice tone="danger">{write.error}</Notice>}
    </>
  );
}

const FROM = 'Drafts made from your own profile and stories.';

export function JobWrite({ job }: { job: Job }): ReactNode {
  return (
    <Section title="Write" description={FROM}>
      <WriteButtons subject={job.id} />
    </Section>
  );
}

export function WriteSection({ job, posting }: TabView): ReactNode {
  const jobId = job?.id;
  const drafts = useLiveQuery(() => (jobId ? recordsOfJob('draft', jobId) : []), [jobId]) ?? [];
  // The page may say more than what was imported or typed, and saving it again only fills blanks.
  const subject = posting?.title && posting.description ? posting : jobId;
  if (!subject) return null;
  return (
    <Section title="Write" description={!drafts.length && FROM}>
      <WriteButtons key={posting?.url ?? jobId} subject={subject} />
      <RecordRows view={DRAFTS} records={drafts} />
    </Section>
  );
}

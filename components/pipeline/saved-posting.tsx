import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { descriptionOf } from '@/src/pipeline/jobs';
import { Markdown } from '../ui/markdown';
import { Section } from '../ui/section';

export function SavedPosting({ job }: { job: Job }): ReactNode {
  const text = useLiveQuery(() => descriptionOf(job.id), [job.id]);
  return (
    text && (
      <Section title="Saved posting">
        <Markdown text={text} />
      </Section>
    )
  );
}

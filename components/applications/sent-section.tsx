import { useLiveQuery } from 'dexie-react-hooks';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Attached } from '@/src/applications/application';
import { openAttached } from '@/src/applications/applications';
import { whatWasSent } from '@/src/applications/sent';
import type { Job } from '@/src/pipeline/job';
import { useAction } from '../hooks/use-action';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { counted, formatTime } from '../ui/format';
import { Disclosure, Section } from '../ui/section';
import { EntryRows } from './entry-rows';

export function SentSection({ job }: { job: Job | undefined }): ReactNode {
  const sent = useLiveQuery(() => job && whatWasSent(job), [job]);
  const save = useAction(async (file: Attached) => download(await openAttached(file)));
  if (!sent) return null;
  const description = sent.confirmed
    ? `Confirmed by the site: ${formatTime(sent.at)}`
    : 'The site did not confirm it. This is what the form held when you last pressed its button.';
  return (
    <Section title="What was sent" description={description}>
      {sent.files.length > 0 && (
        <div className="row wrap">
          {sent.files.map((file) => (
            <Button key={file.contentId + file.name} size="small" icon={Download} onClick={() => save.run(file)}>
              {file.name}
            </Button>
          ))}
        </div>
      )}
      {[...Map.groupBy(sent.entries, ({ step }) => step ?? 'The form')].map(([step, entries]) => (
        <Disclosure key={step} title={`${step}: ${counted(entries.length, 'answer')}`}>
          <EntryRows label={step} entries={entries} />
        </Disclosure>
      ))}
    </Section>
  );
}

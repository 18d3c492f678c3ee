import { useLiveQuery } from 'dexie-react-hooks';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryKey } from '@/src/applications/application';
import { changeApplication } from '@/src/applications/applications';
import { restorable } from '@/src/applications/entries';
import { db } from '@/src/db/database';
import { fromPanel } from '@/src/messaging/from-panel';
import { useAction } from '../hooks/use-action';
import type { TabView } from '../this-job/use-tab-view';
import { Button } from '../ui/button';
import { counted } from '../ui/format';
import { Notice } from '../ui/notice';
import { Disclosure } from '../ui/section';
import { toast } from '../ui/toast';
import { EntryRows } from './entry-rows';
import { useOpenForm } from './use-open-form';

/** Offers to put back what the person had written before a reload or an expired login. */
export function DraftSection(view: TabView): ReactNode {
  const jobId = view.job?.id ?? '';
  const application = useLiveQuery(() => db.applications.get(jobId), [jobId]);
  const fields = useOpenForm(view);
  const lost = application && !application.sent ? restorable(application.draft, fields) : [];

  const restore = useAction(async () => {
    const { restored, missed } = await fromPanel.send('restoreDraft', { tabId: view.tabId });
    const rest = missed.length ? `. Copy ${counted(missed.length, 'other')} from the list yourself.` : '';
    toast(`Restored ${counted(restored, 'answer')}${rest}`);
  });
  const discard = useAction(async () => {
    const keys = lost.map(entryKey);
    await changeApplication(jobId, ({ draft }) => ({
      draft: draft.filter((entry) => !keys.includes(entryKey(entry))),
    }));
    toast(`Discarded ${counted(lost.length, 'answer')}`, () =>
      changeApplication(jobId, ({ draft }) => ({ draft: [...lost, ...draft] })),
    );
  });
  if (!lost.length) return null;

  const actions = (
    <>
      <Button size="small" variant="primary" pending={restore.pending} onClick={() => restore.run()}>
        Restore
      </Button>
      <Button size="small" onClick={() => discard.run()}>
        Discard
      </Button>
    </>
  );
  return (
    <section className="stack tight" aria-label="Earlier answers">
      <Notice tone="accent" icon={History} title={`${counted(lost.length, 'answer')} from earlier`} actions={actions}>
        Restoring keeps what you have typed since.
      </Notice>
      <Disclosure title="See them">
        <EntryRows label="Earlier answers" entries={lost} />
      </Disclosure>
    </section>
  );
}

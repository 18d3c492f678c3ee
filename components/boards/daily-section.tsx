import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { cache } from '@/src/boards/cache';
import { LONGEST_QUERY } from '@/src/boards/filter';
import { readSentence } from '@/src/boards/sentence/read-sentence';
import { partsOf } from '@/src/boards/sentence/write-sentence';
import { formatDay } from '@/src/day';
import { fromPanel } from '@/src/messaging/from-panel';
import { getSettings, setSetting } from '@/src/settings/settings';
import { useAction } from '../hooks/use-action';
import { useAutosave } from '../hooks/use-autosave';
import { SettingSwitch } from '../settings/setting-switch';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { dotted } from '../ui/format';
import { saveProblem } from '../ui/saved-fields';
import { Section } from '../ui/section';
import { toast } from '../ui/toast';
import { CheckErrors } from './news-section';

export async function checkDaily(query: string): Promise<void> {
  const before = await getSettings();
  const set = (on: boolean, text: string): Promise<unknown> =>
    Promise.all([setSetting('dailySearch', text), setSetting('dailyCheck', on)]);
  await set(true, query);
  toast('New matches at the companies you follow will show under Today', () =>
    set(before.dailyCheck, before.dailySearch),
  );
}

function DailySearch({ value }: { value: string }): ReactNode {
  const edit = useAutosave({
    id: 'setting/dailySearch',
    value,
    read: async () => (await getSettings()).dailySearch,
    write: (text) => setSetting('dailySearch', text),
  });
  const parts = partsOf(readSentence(edit.text)).map(({ label }) => label);
  return (
    <TextField
      label="What counts as a match"
      maxLength={LONGEST_QUERY}
      value={edit.text}
      onChange={edit.change}
      error={saveProblem(edit)}
      hint={dotted(...parts) || 'Every new job. Write a search here to narrow it.'}
    />
  );
}

export function DailySection(): ReactNode {
  const settings = useLiveQuery(getSettings);
  const last = useLiveQuery(async () =>
    (await cache.watched.toArray())
      .flatMap(({ checkedOn }) => checkedOn ?? [])
      .sort()
      .at(-1),
  );
  const check = useAction(() =>
    fromPanel.send('checkBoards', null).then(() => toast('Checked. Anything new is under Today')),
  );
  return (
    <Section title="Daily check">
      <SettingSwitch
        name="dailyCheck"
        label="Check once a day"
        hint="Asks the boards that you follow, and those of your saved jobs. New matches and closed jobs show under Today."
      />
      {settings?.dailyCheck && (
        <>
          <DailySearch value={settings.dailySearch} />
          <CheckErrors />
          <div className="row wrap">
            <Button pending={check.pending} onClick={() => check.run()}>
              Check now
            </Button>
            {last && <span className="muted small">Last checked {formatDay(last)}</span>}
          </div>
        </>
      )}
    </Section>
  );
}

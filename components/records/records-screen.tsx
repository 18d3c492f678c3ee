import { useLiveQuery } from 'dexie-react-hooks';
import { Plus, Trash2, type LucideIcon } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { RecordKind, RecordOf } from '@/src/records/kinds';
import { listRecords, restoreRecord, saveRecord, trashRecord } from '@/src/records/records';
import { matches } from '@/src/text/matches';
import { hrefTo, navigate } from '../app/route';
import { useAction } from '../hooks/use-action';
import { Button, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { formatTime } from '../ui/format';
import { List, ListRow } from '../ui/list';
import { NotFound } from '../ui/not-found';
import { Page } from '../ui/page';
import { NoMatches, SearchBox } from '../ui/search';
import { toast } from '../ui/toast';
import { AgentBadge, AgentReview } from './agent-review';

/** All that a kind of record needs for a searchable list and an editor, with delete, Undo and the agent's mark. */
export interface RecordsView<Kind extends RecordKind> {
  kind: Kind;
  /** Its path in `SCREENS`. */
  screen: string;
  title: string;
  /** One of them, in lower case. */
  noun: string;
  icon: LucideIcon;
  /** What they are for. It shows while there are none. */
  purpose: string;
  nameOf: (record: RecordOf[Kind]) => string;
  detailOf: (record: RecordOf[Kind]) => ReactNode;
  searchTexts: (record: RecordOf[Kind]) => string[];
  Editor: ComponentType<{ record: RecordOf[Kind] }>;
}

interface ListProps<Kind extends RecordKind> {
  view: RecordsView<Kind>;
  records: RecordOf[Kind][];
}

export function RecordRows<Kind extends RecordKind>({ view, records }: ListProps<Kind>): ReactNode {
  return (
    <List label={view.title}>
      {records.map((record) => (
        <ListRow
          key={record.id}
          href={hrefTo(view.screen, record.id)}
          title={view.nameOf(record) || `Untitled ${view.noun}`}
          detail={view.detailOf(record)}
        >
          {!record.confirmed && <AgentBadge />}
        </ListRow>
      ))}
    </List>
  );
}

function RecordList<Kind extends RecordKind>({ view, records }: ListProps<Kind>): ReactNode {
  const [query, setQuery] = useState('');
  const add = useAction(async () => navigate(view.screen, (await saveRecord(view.kind, { fields: {} }, 'person')).id));
  const addButton = (
    <Button variant="primary" icon={Plus} pending={add.pending} onClick={() => add.run()}>
      New {view.noun}
    </Button>
  );
  if (!records.length) {
    return (
      <Page title={view.title}>
        <EmptyState icon={view.icon} title={`No ${view.title.toLowerCase()} yet`} actions={addButton}>
          {view.purpose}
        </EmptyState>
      </Page>
    );
  }
  const found = records.filter((record) => matches(query, view.searchTexts(record)));
  return (
    <Page title={view.title} actions={addButton}>
      <div className="stack">
        <SearchBox label={`Search ${view.title.toLowerCase()}`} value={query} onChange={setQuery} />
        {found.length ? <RecordRows view={view} records={found} /> : <NoMatches onClear={() => setQuery('')} />}
      </div>
    </Page>
  );
}

function RecordPage<Kind extends RecordKind>({
  view,
  record,
}: {
  view: RecordsView<Kind>;
  record: RecordOf[Kind];
}): ReactNode {
  const { kind, screen, noun, Editor } = view;
  const remove = useAction(async () => {
    await trashRecord(kind, record.id);
    navigate(screen);
    toast(`Deleted the ${noun}`, () => restoreRecord(kind, record.id));
  });
  return (
    <Page
      title={view.nameOf(record) || `Untitled ${noun}`}
      back={{ href: hrefTo(screen), label: view.title }}
      description={`Saved as you type. Last change: ${formatTime(record.updatedAt)}`}
      actions={<IconButton icon={Trash2} label={`Delete ${noun}`} onClick={() => remove.run()} />}
    >
      <AgentReview kind={kind} record={record} onRemoved={() => navigate(screen)} />
      <Editor record={record} />
    </Page>
  );
}

export function RecordsScreen<Kind extends RecordKind>({
  view,
  id,
}: {
  view: RecordsView<Kind>;
  id: string | undefined;
}): ReactNode {
  // The answer names its id, so that a record made a moment ago is never reported as missing.
  const loaded = useLiveQuery(async () => ({ id, records: await listRecords(view.kind) }), [view.kind, id]);
  if (!loaded || loaded.id !== id) return null;
  if (id === undefined) return <RecordList view={view} records={loaded.records} />;
  const record = loaded.records.find((each) => each.id === id);
  if (!record) return <NotFound noun={view.noun} back={{ href: hrefTo(view.screen), label: view.title }} />;
  return <RecordPage key={id} view={view} record={record} />;
}

import { useLiveQuery } from 'dexie-react-hooks';
import { Plus, Trash2, type LucideIcon } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import type { Job } from '@/src/pipeline/job';
import { listJobs } from '@/src/pipeline/jobs';
import type { FieldsOf, RecordKind, RecordOf } from '@/src/records/kinds';
import { findRecord, listRecords, restoreRecord, saveRecord, trashRecord } from '@/src/records/records';
import { matches } from '@/src/text/matches';
import { hrefTo, navigate } from '../app/route';
import { useAction, type Action } from '../hooks/use-action';
import { Button, IconButton, type ButtonProps } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { formatTime } from '../ui/format';
import { List, ListRow } from '../ui/list';
import { NotFound } from '../ui/not-found';
import { Page } from '../ui/page';
import { NoMatches, SearchBox } from '../ui/search';
import { toast } from '../ui/toast';
import { AgentBadge, AgentReview } from './agent-review';
import { jobLabel } from './job-choice';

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
  nameOf: (record: RecordOf[Kind], job?: Job) => string;
  detailOf: (record: RecordOf[Kind], job?: Job) => ReactNode;
  searchTexts: (record: RecordOf[Kind]) => string[];
  /** Newest first without it. */
  order?: (a: RecordOf[Kind], b: RecordOf[Kind]) => number;
  /** Badges at the end of its row. */
  marksOf?: (record: RecordOf[Kind]) => ReactNode;
  /** Beside the New button. */
  Actions?: ComponentType<{ records: RecordOf[Kind][] }>;
  /** Below the list. */
  Summary?: ComponentType<{ records: RecordOf[Kind][] }>;
  Editor: ComponentType<{ record: RecordOf[Kind] }>;
}

interface ListProps<Kind extends RecordKind> {
  view: RecordsView<Kind>;
  records: RecordOf[Kind][];
}

const ROWS_AT_ONCE = 100;

/** Finds the job that a record belongs to. */
function useJobOf(): (record: object) => Job | undefined {
  const jobs = useLiveQuery(async () => new Map((await listJobs()).map((job) => [job.id, job])));
  return useMemo(() => (record) => ('jobId' in record ? jobs?.get(String(record.jobId)) : undefined), [jobs]);
}

export function useNewRecord<Kind extends RecordKind>({
  kind,
  screen,
}: Pick<RecordsView<Kind>, 'kind' | 'screen'>): Action<[Partial<FieldsOf<Kind>>]> {
  return useAction(async (fields) => navigate(screen, (await saveRecord(kind, { fields }, 'person')).id));
}

export function NewRecordButton<Kind extends RecordKind>({
  view,
  fields = {},
  ...look
}: { view: RecordsView<Kind>; fields?: Partial<FieldsOf<Kind>> } & ButtonProps): ReactNode {
  const add = useNewRecord(view);
  return (
    <Button icon={Plus} pending={add.pending} onClick={() => add.run(fields)} {...look}>
      New {view.noun}
    </Button>
  );
}

export function RecordRows<Kind extends RecordKind>({
  view,
  records,
  atFirst = ROWS_AT_ONCE,
  keepOrder,
}: ListProps<Kind> & { atFirst?: number; keepOrder?: boolean }): ReactNode {
  const [most, setMost] = useState(atFirst);
  const jobOf = useJobOf();
  const ordered = view.order && !keepOrder ? records.toSorted(view.order) : records;
  return (
    <>
      <List label={view.title}>
        {ordered.slice(0, most).map((record) => (
          <ListRow
            key={record.id}
            href={hrefTo(view.screen, record.id)}
            title={view.nameOf(record, jobOf(record)) || `Untitled ${view.noun}`}
            detail={view.detailOf(record, jobOf(record))}
          >
            {view.marksOf?.(record)}
            {!record.confirmed && <AgentBadge />}
          </ListRow>
        ))}
      </List>
      {records.length > most && (
        <Button variant="ghost" onClick={() => setMost(most + ROWS_AT_ONCE)}>
          Show more ({(records.length - most).toLocaleString('en')} left)
        </Button>
      )}
    </>
  );
}

function RecordList<Kind extends RecordKind>({ view, records }: ListProps<Kind>): ReactNode {
  const { Actions, Summary } = view;
  const [query, setQuery] = useState('');
  const wanted = useDeferredValue(query);
  const jobOf = useJobOf();
  const found = useMemo(
    () => records.filter((record) => matches(wanted, [...view.searchTexts(record), jobLabel(jobOf(record))])),
    [records, wanted, view, jobOf],
  );
  const actions = (
    <>
      {Actions && <Actions records={records} />}
      <NewRecordButton variant="primary" view={view} />
    </>
  );
  return (
    <Page title={view.title} actions={records.length > 0 && actions}>
      {records.length ? (
        <div className="stack">
          <SearchBox label={`Search ${view.title.toLowerCase()}`} value={query} onChange={setQuery} />
          {found.length ? <RecordRows view={view} records={found} /> : <NoMatches onClear={() => setQuery('')} />}
        </div>
      ) : (
        <EmptyState icon={view.icon} title={`No ${view.title.toLowerCase()} yet`} actions={actions}>
          {view.purpose}
        </EmptyState>
      )}
      {Summary && <Summary records={records} />}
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
  const jobOf = useJobOf();
  const remove = useAction(async () => {
    await trashRecord(kind, record.id);
    navigate(screen);
    toast(`Deleted the ${noun}`, () => restoreRecord(kind, record.id));
  });
  return (
    <Page
      title={view.nameOf(record, jobOf(record)) || `Untitled ${noun}`}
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
  const loaded = useLiveQuery(
    async () => ({
      id,
      records: id === undefined ? await listRecords(view.kind) : [],
      record: id === undefined ? undefined : await findRecord(view.kind, id),
    }),
    [view.kind, id],
  );
  if (!loaded || loaded.id !== id) return null;
  if (id === undefined) return <RecordList view={view} records={loaded.records} />;
  const { record } = loaded;
  if (!record) return <NotFound noun={view.noun} back={{ href: hrefTo(view.screen), label: view.title }} />;
  return <RecordPage key={id} view={view} record={record} />;
}

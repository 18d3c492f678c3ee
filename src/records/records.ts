import { db } from '@/src/db/database';
import { Failure } from '@/src/failure';
import { parseInput } from '@/src/parse-input';
import { advanceJob, checkJobs, jobIdsOf } from './job-links';
import { KINDS, type FieldsOf, type KindRules, type RecordKind, type RecordOf } from './kinds';
import { isLive, newStored, type Author, type RecordBase } from './stored';

const rulesOf = <Kind extends RecordKind>(kind: Kind): KindRules<Kind> => KINDS[kind];

/** Newest first, without what is in the trash. */
export async function listRecords<Kind extends RecordKind>(kind: Kind): Promise<RecordOf[Kind][]> {
  return (await rulesOf(kind).table.toArray()).filter(isLive).sort((a, b) => b.createdAt - a.createdAt);
}

export async function recordsOfJob<Kind extends RecordKind>(kind: Kind, jobId: string): Promise<RecordOf[Kind][]> {
  return (await listRecords(kind)).filter((record) => jobIdsOf(record).includes(jobId));
}

export async function findRecord<Kind extends RecordKind>(kind: Kind, id: string): Promise<RecordOf[Kind] | undefined> {
  const record = await rulesOf(kind).table.get(id);
  return record && isLive(record) ? record : undefined;
}

export async function getRecord<Kind extends RecordKind>(kind: Kind, id: string): Promise<RecordOf[Kind]> {
  const record = await findRecord(kind, id);
  if (!record) throw new Failure('NOT_FOUND', `No ${kind} has this id. List them to find it.`);
  return record;
}

export interface RecordEdit<Kind extends RecordKind> {
  /** Absent for a new record. */
  id?: string;
  /** The revision that the editor read. An agent must give it. */
  revision?: number;
  fields: Partial<FieldsOf<Kind>>;
}

function checkRevision(current: RecordBase, revision: number | undefined, author: Author): void {
  if (revision === undefined && author === 'agent') {
    throw new Failure('INVALID_INPUT', 'An edit needs the revision that you read. Read the record, then send it.');
  }
  if (revision !== undefined && revision !== current.revision) {
    throw new Failure('STALE', 'It was changed after you read it. Read it again and reapply your edit.');
  }
}

/** Creates a record, or changes the given fields of one. */
export function saveRecord<Kind extends RecordKind>(
  kind: Kind,
  { id, revision, fields }: RecordEdit<Kind>,
  author: Author,
): Promise<RecordOf[Kind]> {
  const rules = rulesOf(kind);
  return db.transaction('rw', db.tables, async () => {
    const previous = id === undefined ? undefined : await getRecord(kind, id);
    if (previous) checkRevision(previous, revision, author);
    const before = previous && rules.fields.parse(previous);
    const after = parseInput(rules.fields.strict(), { ...before, ...fields });
    const linked = jobIdsOf(after).filter((jobId) => !jobIdsOf(before ?? {}).includes(jobId));
    await checkJobs(linked);
    const edited = {
      ...(previous ?? newStored(author)),
      ...after,
      author,
      confirmed: author === 'person',
      revision: (previous?.revision ?? 0) + 1,
      beforeAgent: (author === 'agent' && (previous?.confirmed ? before : previous?.beforeAgent)) || null,
      updatedAt: Date.now(),
    } as RecordOf[Kind];
    const record = (await rules.beforeSave?.(edited, previous)) ?? edited;
    await rules.table.put(record);
    for (const jobId of linked) await advanceJob(jobId, rules.stage, author);
    return record;
  });
}

async function change(kind: RecordKind, id: string, changes: Partial<RecordBase>): Promise<void> {
  await db.table(KINDS[kind].table.name).update(id, { ...changes, updatedAt: Date.now() });
}

/** The person vouches for what an agent stored. */
export function confirmRecord(kind: RecordKind, id: string): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    const record = await getRecord(kind, id);
    await change(kind, id, { confirmed: true, beforeAgent: null });
    const linked = jobIdsOf(record).filter((jobId) => !jobIdsOf(record.beforeAgent ?? {}).includes(jobId));
    for (const jobId of linked) await advanceJob(jobId, KINDS[kind].stage, 'person');
  });
}

export const trashRecord = (kind: RecordKind, id: string): Promise<void> => change(kind, id, { deletedAt: Date.now() });

export const restoreRecord = (kind: RecordKind, id: string): Promise<void> => change(kind, id, { deletedAt: null });

/** Takes back an agent's edit, or moves a record that the agent made to the trash. */
export async function rejectAgentEdit(kind: RecordKind, id: string): Promise<void> {
  const { beforeAgent } = await getRecord(kind, id);
  if (beforeAgent) await saveRecord(kind, { id, fields: beforeAgent }, 'person');
  else await trashRecord(kind, id);
}

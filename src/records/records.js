import { db } from '@/src/db/database';
import { Failure } from '@/src/failure';
import { getJob } from '@/src/pipeline/jobs';
import { parseInput } from '@/src/parse-input';
import { KINDS } from './kinds';
import { isLive, newStored } from './stored';
const rulesOf = (kind) => KINDS[kind];
/** Newest first, without what is in the trash. */
export async function listRecords(kind) {
  return (await rulesOf(kind).table.toArray()).filter(isLive).sort((a, b) => b.createdAt - a.createdAt);
}
export async function getRecord(kind, id) {
  const record = await rulesOf(kind).table.get(id);
  if (!record || !isLive(record)) throw new Failure('NOT_FOUND', `No ${kind} has this id. List them to find it.`);
  return record;
}
function checkRevision(current, revision, author) {
  if (revision === undefined && author === 'agent') {
    throw new Failure('INVALID_INPUT', 'An edit needs the revision that you read. Read the record, then send it.');
  }
  if (revision !== undefined && revision !== current.revision) {
    throw new Failure('STALE', 'It was changed after you read it. Read it again and reapply your edit.');
  }
}
/** Creates a record, or changes the given fields of one. */
export function saveRecord(kind, { id, revision, fields }, author) {
  const rules = rulesOf(kind);
  return db.transaction('rw', db.tables, async () => {
    const previous = id === undefined ? undefined : await getRecord(kind, id);
    if (previous) checkRevision(previous, revision, author);
    const before = previous && rules.fields.parse(previous);
    const after = parseInput(rules.fields.strict(), { ...before, ...fields });
    if (typeof after.jobId === 'string' && after.jobId !== before?.jobId) await getJob(after.jobId);
    const edited = {
      ...(previous ?? newStored(author)),
      ...after,
      author,
      confirmed: author === 'person',
      revision: (previous?.revision ?? 0) + 1,
      beforeAgent: (author === 'agent' && (previous?.confirmed ? before : previous?.beforeAgent)) || null,
      updatedAt: Date.now(),
    };
    const record = (await rules.beforeSave?.(edited, previous)) ?? edited;
    await rules.table.put(record);
    return record;
  });
}
async function change(kind, id, changes) {
  await db.table(KINDS[kind].table.name).update(id, { ...changes, updatedAt: Date.now() });
}
/** The person vouches for what an agent stored. */
export const confirmRecord = (kind, id) => change(kind, id, { confirmed: true, beforeAgent: null });
export const trashRecord = (kind, id) => change(kind, id, { deletedAt: Date.now() });
export const restoreRecord = (kind, id) => change(kind, id, { deletedAt: null });
/** Takes back an agent's edit, or moves a record that the agent made to the trash. */
export async function rejectAgentEdit(kind, id) {
  const { beforeAgent } = await getRecord(kind, id);
  if (beforeAgent) await saveRecord(kind, { id, fields: beforeAgent }, 'person');
  else await trashRecord(kind, id);
}

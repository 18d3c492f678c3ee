import { KINDS, RECORD_KINDS, type RecordKind, type RecordOf } from '@/src/records/kinds';
import { getRecord, listRecords, saveRecord } from '@/src/records/records';
import { z } from '@/src/zod';
import { clip, pageList, pageObject } from './paging';
import { defineTool, idInput, offsetInput, type Tool } from './tool';

const kind = z.enum(RECORD_KINDS);

const PREVIEW = 400;

function whole<Kind extends RecordKind>(type: Kind, record: RecordOf[Kind]): Record<string, unknown> {
  const { id, revision, author, confirmed, updatedAt } = record;
  return {
    id,
    revision,
    author,
    confirmed,
    updatedAt: new Date(updatedAt).toISOString(),
    ...(KINDS[type].forTools?.(record) ?? KINDS[type].fields.parse(record)),
  };
}

function shorten(value: unknown): unknown {
  if (typeof value === 'string') return clip(value, PREVIEW);
  return Array.isArray(value) ? value.slice(0, 10).map(shorten) : value;
}

/** The record with its long texts cut, and marked so if any was. */
function preview(type: RecordKind, record: RecordOf[RecordKind]): object {
  const full = whole(type, record);
  const short = Object.fromEntries(Object.entries(full).map(([name, value]) => [name, shorten(value)]));
  return JSON.stringify(short) === JSON.stringify(full) ? full : { ...short, cut: true };
}

const listRecordsTool = defineTool({
  name: 'list_records',
  title: 'List records',
  description:
    "Lists the person's records of one kind, newest first. Long texts are `cut`: give an `id` to read that record whole, with its `revision`. What is not `confirmed` was written by an agent and is no evidence about the person.",
  tier: 'keyed',
  effect: 'read',
  input: z.object({
    kind,
    id: idInput.optional(),
    jobId: idInput.optional().describe('Only records of this job.'),
    offset: offsetInput,
  }),
  async run({ kind, id, jobId, offset }) {
    if (id) {
      const { part, next } = pageObject(whole(kind, await getRecord(kind, id)), offset);
      return { record: { id, ...part }, next };
    }
    const records = (await listRecords(kind)).filter(
      (record) => !jobId || ('jobId' in record && record.jobId === jobId),
    );
    const { items, next } = pageList(records, offset, (record) => preview(kind, record));
    return { records: items, total: records.length, next };
  },
});

const fieldNames = RECORD_KINDS.map((name) => z.strictObject(KINDS[name].fields.shape).partial().meta({ title: name }));

const saveRecordTool = defineTool({
  name: 'save_record',
  title: 'Save a record',
  description:
    "Creates a record, or changes the given fields of one. An edit needs the `id` and the `revision` that you read, and answers STALE if there is newer text. It is marked as an agent's until the person confirms it.",
  tier: 'keyed',
  effect: 'once',
  input: z.object({
    kind,
    id: idInput.optional(),
    revision: z.number().int().optional(),
    // The kind's own schema checks these when they are saved. Here they are only described.
    fields: z.looseObject({}).meta({
      description: 'The fields of that kind.',
      anyOf: fieldNames.map((fields) => z.toJSONSchema(fields, { io: 'input', target: 'openapi-3.0' })),
    }),
  }),
  async run({ kind, ...edit }) {
    return { record: preview(kind, await saveRecord(kind, edit, 'agent')) };
  },
});

export const RECORD_TOOLS: Tool[] = [listRecordsTool, saveRecordTool];

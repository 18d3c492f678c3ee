import type { FieldsOf, RecordKind, RecordOf } from '@/src/records/kinds';
import { getRecord, saveRecord } from '@/src/records/records';
import type { StoredText } from '../hooks/autosaver';
import { linesOf } from '../ui/saved-fields';

export const asText = (value: unknown): string => (Array.isArray(value) ? value.join('\n') : String(value ?? ''));

/** For a value that is null when it is empty, such as a day or a job's id. */
export const orNull = (text: string): string | null => text || null;

/** One field of a record, for the saved fields. Text and lists of text need no `parse`. */
export function recordField<Kind extends RecordKind>(
  kind: Kind,
  record: RecordOf[Kind],
  name: keyof FieldsOf<Kind> & string,
  parse: (text: string) => unknown = Array.isArray(record[name]) ? linesOf : String,
): StoredText {
  const { id } = record;
  return {
    id: `${kind}/${id}/${name}`,
    value: asText(record[name]),
    read: async () => asText((await getRecord(kind, id))[name]),
    write: (text) => saveRecord(kind, { id, fields: { [name]: parse(text) } as Partial<FieldsOf<Kind>> }, 'person'),
  };
}

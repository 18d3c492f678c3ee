import { db } from '@/src/db/database';
import { getRecord, saveRecord } from '@/src/records/records';
import type { Draft, DraftVersion } from './draft';
import { addVersion } from './versions';

/** The text that it replaces becomes a version itself. Gives the draft as it was, for Undo. */
export function restoreVersion({ draftId, text }: Pick<DraftVersion, 'draftId' | 'text'>): Promise<Draft> {
  return db.transaction('rw', db.tables, async () => {
    const before = await getRecord('draft', draftId);
    await addVersion(before);
    await saveRecord('draft', { id: draftId, fields: { text } }, 'person');
    return before;
  });
}

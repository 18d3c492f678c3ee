import { db } from '@/src/db/database';
import { Failure } from '@/src/failure';
import { fillerIn } from '@/src/fill/filler';
import { setFields } from '@/src/fill/set-fields';
import { jobAt } from '@/src/pipeline/jobs';
import { formFrameIn } from '@/src/tabs/tab-job';
import type { Frame } from '@/src/tabs/tab-state';
import { entryKey } from './application';
import { restorable } from './entries';

/** Writes into a field only while it is empty, and fails unless the page then holds an answer. */
async function writeIfEmpty(frame: Frame, id: string, value: string[], writer: 'person' | 'agent'): Promise<void> {
  const { revision, fields } = await fillerIn(frame).collect();
  if (fields.find((field) => field.id === id)?.value.length) {
    throw new Failure('STALE', 'That field has an answer now. Empty it first.');
  }
  const [written] = (await setFields(frame, { revision, values: [{ id, value }] }, writer)).fields;
  if (!written?.value.length)
    throw new Failure('NEEDS_PERSON', written?.reason ?? 'That field is no longer in the form.');
}

/** Writes a suggestion that the person chose. */
export async function writeSuggestion(tabId: number, field: string, value: string[]): Promise<void> {
  await writeIfEmpty(await formFrameIn(tabId), field, value, 'person');
}

export interface Restored {
  restored: number;
  /** The labels of the fields that did not take their answer. */
  missed: string[];
}

/** Puts the draft back into the empty fields, and into those that its answers reveal. */
export async function restoreDraft(tabId: number): Promise<Restored> {
  const frame = await formFrameIn(tabId);
  const job = await jobAt(frame.url);
  const draft = (job && (await db.applications.get(job.id))?.draft) ?? [];
  const tried = new Set<string>();
  const result: Restored = { restored: 0, missed: [] };
  for (;;) {
    const { fields } = await fillerIn(frame).collect();
    const entry = restorable(draft, fields).find((each) => !tried.has(entryKey(each)));
    if (!entry) return result;
    tried.add(entryKey(entry));
    try {
      await writeIfEmpty(frame, entry.id, entry.value, entry.owner === 'agent' ? 'agent' : 'person');
      result.restored++;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      result.missed.push(entry.label);
    }
  }
}

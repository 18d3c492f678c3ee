import { entryKey, fieldOf, type Application } from '@/src/applications/application';
import { changeApplication } from '@/src/applications/applications';
import { db } from '@/src/db/database';
import { saveRecord } from '@/src/records/records';
import type { AnswerFields, SavedAnswer } from './answer';
import type { AnswerMemory } from './memory';
import { isMemorable, recall } from './recall';
import { unsettled, type Setting } from './unsettled';

/** Something that the person answered, and could keep. */
export interface Offer {
  key: string;
  fields: AnswerFields;
  /** The saved answer that would be filled in here, and that this one corrects. */
  replaces: SavedAnswer | undefined;
}

/** What the person answered in this application that neither their profile nor their saved answers say. */
export function offersFrom(
  { draft, reviewed }: Application,
  { answers, employers }: AnswerMemory,
  setting: Setting,
): Offer[] {
  const { company, title, countries, locations } = setting.job;
  return draft.flatMap((entry): Offer[] => {
    const [key, field] = [entryKey(entry), fieldOf(entry)];
    if (entry.owner !== 'person' || reviewed.includes(key) || !isMemorable(field)) return [];
    // Without a list's options the profile cannot say whether it settles the question, so the chosen ones stand in.
    const isList = ['select', 'multiselect', 'radio'].includes(field.kind);
    const options = field.options ?? (isList ? field.value : undefined);
    if (!unsettled([{ ...field, options }], setting).has(field.id)) return [];
    const answer = entry.value.join('\n').trim();
    const { hidden } = entry;
    const usable = recall(field, answers, { ...setting, employers }).filter(({ doubt }) => !doubt);
    if (!answer || usable.some(({ saved }) => saved.answer === answer)) return [];
    const asked = { question: field.label, help: field.help ?? '', options: options ?? [] };
    return [
      { key, fields: { ...asked, answer, company, title, countries, locations, hidden }, replaces: usable[0]?.saved },
    ];
  });
}

/** Saves the ticked offers. None of them is offered again. */
export function settleOffers(jobId: string, offers: Offer[], ticked: Offer[]): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    for (const { fields, replaces } of ticked) await saveRecord('answer', { id: replaces?.id, fields }, 'person');
    await changeApplication(jobId, ({ reviewed }) => ({ reviewed: [...reviewed, ...offers.map(({ key }) => key)] }));
  });
}

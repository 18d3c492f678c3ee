import { db } from '@/src/db/database';
import { draftFields, type Draft } from '@/src/drafts/draft';
import { storyFields, type Story } from '@/src/stories/story';
import type { z } from '@/src/zod';
import type { Table } from 'dexie';
import type { RecordBase } from './stored';

export interface RecordOf {
  story: Story;
  draft: Draft;
}
export type RecordKind = keyof RecordOf;
export type FieldsOf<Kind extends RecordKind> = Omit<RecordOf[Kind], keyof RecordBase>;

export interface KindRules<Kind extends RecordKind> {
  table: Table<RecordOf[Kind], string>;
  /** What a person or an agent may set, with the defaults for a new record. */
  fields: z.ZodObject;
  /** Applies the kind's own rules inside the save's transaction, and gives what to store. */
  beforeSave?: (next: RecordOf[Kind], previous: RecordOf[Kind] | undefined) => RecordOf[Kind] | Promise<RecordOf[Kind]>;
}

export const KINDS: { [Kind in RecordKind]: KindRules<Kind> } = {
  story: { table: db.stories, fields: storyFields },
  draft: { table: db.drafts, fields: draftFields },
};

export const RECORD_KINDS = Object.keys(KINDS) as [RecordKind, ...RecordKind[]];

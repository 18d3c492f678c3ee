import { answerFields, type SavedAnswer } from '@/src/answers/answer';
import { answerForTools, checkAnswer } from '@/src/answers/answer-rules';
import { db } from '@/src/db/database';
import { draftFields, type Draft } from '@/src/drafts/draft';
import { keepVersion } from '@/src/drafts/versions';
import { interviewFields, type Interview } from '@/src/interviews/interview';
import { clockTime } from '@/src/interviews/time';
import { offerFields, type Offer } from '@/src/offers/offer';
import { datedOutreach, personFields, type Person } from '@/src/people/person';
import type { Status } from '@/src/pipeline/status';
import { storyFields, type Story } from '@/src/stories/story';
import { toneFields, type ToneSample } from '@/src/tone/tone';
import type { z } from '@/src/zod';
import type { Table } from 'dexie';
import type { RecordBase } from './stored';

export interface RecordOf {
  story: Story;
  draft: Draft;
  answer: SavedAnswer;
  person: Person;
  interview: Interview;
  offer: Offer;
  tone: ToneSample;
}
export type RecordKind = keyof RecordOf;
export type FieldsOf<Kind extends RecordKind> = Omit<RecordOf[Kind], keyof RecordBase>;

export interface KindRules<Kind extends RecordKind> {
  table: Table<RecordOf[Kind], string>;
  /** What a person or an agent may set, with the defaults for a new record. */
  fields: z.ZodObject;
  /** Applies the kind's own rules inside the save's transaction, and gives what to store. */
  beforeSave?: (next: RecordOf[Kind], previous: RecordOf[Kind] | undefined) => RecordOf[Kind] | Promise<RecordOf[Kind]>;
  /** The status that its job has reached, if it has such a record. */
  stage?: Status;
  /** What a tool result may hold of the fields. Without it, all of them. */
  forTools?: (record: RecordOf[Kind]) => object;
}

export const KINDS: { [Kind in RecordKind]: KindRules<Kind> } = {
  story: { table: db.stories, fields: storyFields },
  draft: { table: db.drafts, fields: draftFields, beforeSave: keepVersion, stage: 'drafting' },
  answer: { table: db.answers, fields: answerFields, beforeSave: checkAnswer, forTools: answerForTools },
  person: { table: db.people, fields: personFields, beforeSave: datedOutreach },
  interview: {
    table: db.interviews,
    fields: interviewFields,
    beforeSave: (next) => ({ ...next, start: clockTime(next) }),
    stage: 'interview',
  },
  offer: { table: db.offers, fields: offerFields, stage: 'offer' },
  tone: { table: db.toneSamples, fields: toneFields },
};

export const RECORD_KINDS = Object.keys(KINDS) as [RecordKind, ...RecordKind[]];

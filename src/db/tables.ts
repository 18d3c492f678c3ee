import { activitySchema } from '@/src/activity/entry';
import { answerSchema } from '@/src/answers/answer';
import { accountSchema, applicationSchema, attachmentSchema, mergeApplications } from '@/src/applications/application';
import { conversationSchema, mergeConversations } from '@/src/assistant/conversation';
import { mergeProfiles } from '@/src/backup/merge-profile';
import { followSchema } from '@/src/boards/follow';
import { draftSchema, draftVersionSchema } from '@/src/drafts/draft';
import { fileContentSchema, fileSchema } from '@/src/files/file';
import { interviewSchema } from '@/src/interviews/interview';
import { ledgerEntrySchema } from '@/src/models/ledger-entry';
import { offerSchema } from '@/src/offers/offer';
import { personSchema } from '@/src/people/person';
import { descriptionSchema, jobSchema, type Description } from '@/src/pipeline/job';
import { profileRowSchema } from '@/src/profile/schema';
import { bothTexts, newerOf } from '@/src/records/merge';
import { settingRowSchema } from '@/src/settings/schema';
import { storySchema } from '@/src/stories/story';
import { toneSchema } from '@/src/tone/tone';
import { traceStepSchema } from '@/src/traces/step';

const mergeDescriptions = (ours: Description, theirs: Description): Description => ({
  ...ours,
  text: bothTexts(ours.text, theirs.text),
});

/**
 * Every table: the shape of a row, and Dexie's indexes. The database and the backup are both built from this, so no
 * secret belongs here. `merge(ours, theirs)` settles two rows with one id when a backup is merged in; without it, both
 * versions are kept.
 */
export const TABLES = {
  profile: { row: profileRowSchema, indexes: 'id', merge: mergeProfiles },
  settings: { row: settingRowSchema, indexes: 'id', merge: newerOf },
  files: { row: fileSchema, indexes: 'id', merge: newerOf },
  fileContents: { row: fileContentSchema, indexes: 'id' },
  jobs: { row: jobSchema, indexes: 'id, &*keys, updatedAt' },
  descriptions: { row: descriptionSchema, indexes: 'id', merge: mergeDescriptions },
  stories: { row: storySchema, indexes: 'id' },
  drafts: { row: draftSchema, indexes: 'id, jobId' },
  draftVersions: { row: draftVersionSchema, indexes: 'id, draftId' },
  people: { row: personSchema, indexes: 'id' },
  interviews: { row: interviewSchema, indexes: 'id, jobId' },
  offers: { row: offerSchema, indexes: 'id, jobId' },
  toneSamples: { row: toneSchema, indexes: 'id' },
  answers: { row: answerSchema, indexes: 'id' },
  applications: { row: applicationSchema, indexes: 'id', merge: mergeApplications },
  attachments: { row: attachmentSchema, indexes: 'id' },
  accounts: { row: accountSchema, indexes: 'id', merge: newerOf },
  conversations: { row: conversationSchema, indexes: 'id', merge: mergeConversations },
  ledger: { row: ledgerEntrySchema, indexes: 'id, at' },
  traces: { row: traceStepSchema, indexes: 'id, runId, at' },
  follows: { row: followSchema, indexes: 'id', merge: newerOf },
  activity: { row: activitySchema, indexes: 'id, at' },
};
export type TableName = keyof typeof TABLES;

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

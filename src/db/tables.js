import { activitySchema } from '@/src/activity/entry';
import { draftSchema } from '@/src/drafts/draft';
import { fileContentSchema, fileSchema } from '@/src/files/file';
import { descriptionSchema, jobSchema } from '@/src/pipeline/job';
import { profileRowSchema } from '@/src/profile/schema';
import { settingRowSchema } from '@/src/settings/schema';
import { storySchema } from '@/src/stories/story';
/** Every table: the shape of a row, and Dexie's indexes. The database and the backup are both built from this. */
export const TABLES = {
  profile: { row: profileRowSchema, indexes: 'id' },
  settings: { row: settingRowSchema, indexes: 'id' },
  files: { row: fileSchema, indexes: 'id' },
  fileContents: { row: fileContentSchema, indexes: 'id' },
  jobs: { row: jobSchema, indexes: 'id, &*keys, updatedAt' },
  descriptions: { row: descriptionSchema, indexes: 'id' },
  stories: { row: storySchema, indexes: 'id' },
  drafts: { row: draftSchema, indexes: 'id, jobId' },
  activity: { row: activitySchema, indexes: 'id, at' },
};

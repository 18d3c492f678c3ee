import { db } from '@/src/db/database';
import { draftFields } from '@/src/drafts/draft';
import { storyFields } from '@/src/stories/story';
export const KINDS = {
  story: { table: db.stories, fields: storyFields },
  draft: { table: db.drafts, fields: draftFields },
};
export const RECORD_KINDS = Object.keys(KINDS);

import { recordSchema } from '@/src/records/stored';
import { z } from '@/src/zod';
export const DRAFT_TYPES = ['resume', 'letter', 'answer', 'message', 'other'];
export const draftFields = z.object({
  title: z.string().max(300).default(''),
  type: z.enum(DRAFT_TYPES).default('other'),
  jobId: z.string().nullable().default(null),
  text: z.string().max(200_000).default(''),
});
export const draftSchema = recordSchema.extend(draftFields.shape);

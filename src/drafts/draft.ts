import { authorSchema, recordSchema } from '@/src/records/stored';
import { z } from '@/src/zod';

export const DRAFT_TYPES = ['resume', 'letter', 'answer', 'message', 'other'] as const;

export const draftFields = z.object({
  title: z.string().max(300).default(''),
  type: z.enum(DRAFT_TYPES).default('other'),
  jobId: z.string().nullable().default(null),
  text: z.string().max(200_000).default(''),
});

export const draftSchema = recordSchema.extend(draftFields.shape);
export type Draft = z.infer<typeof draftSchema>;

/** A draft's text as it once stood. `at` is when that text was last changed, and `author` by whom. */
export const draftVersionSchema = z.object({
  id: z.string().min(1),
  draftId: z.string(),
  at: z.number(),
  author: authorSchema,
  text: z.string(),
});
export type DraftVersion = z.infer<typeof draftVersionSchema>;

import { recordSchema } from '@/src/records/stored';
import { z } from '@/src/zod';
const part = z.string().max(20_000).default('');
export const storyFields = z.object({
  title: z.string().max(300).default(''),
  situation: part,
  task: part,
  action: part,
  result: part,
  tags: z.array(z.string().max(100)).max(100).default([]),
});
export const storySchema = recordSchema.extend(storyFields.shape);

import { z } from '@/src/zod';
export const settingsSchema = z.object({
  /** Show Save and Open panel on job pages. */
  pageButtons: z.boolean().default(true),
  defaultResumeId: z.string().nullable().default(null),
});
/** One row for each setting that the person has changed. */
export const settingRowSchema = z.object({ id: z.string(), value: z.unknown(), updatedAt: z.number() });

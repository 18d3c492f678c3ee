import { expect, test } from 'vitest';
import { db } from '@/src/db/database';
import { addFile } from '@/src/files/files';

test('a file past the limit is refused unread', async () => {
  await expect(addFile({ name: 'cv.pdf', size: 25 * 2 ** 20 + 1 } as File, 'resume')).rejects.toThrow('over 25 MB');
  expect(await db.files.count()).toBe(0);
});

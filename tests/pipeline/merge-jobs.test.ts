import { expect, test } from 'vitest';
import { db } from '@/src/db/database';
import { combineJobs, mergeJobs } from '@/src/pipeline/merge-jobs';
import { repointed } from '@/src/records/repoint';
import { draft, job } from '../backup/rows';

test('merging two jobs keeps everything from both', async () => {
  await db.jobs.bulkAdd([
    job('a', { nextStep: 'Call', notes: 'Shared\nMine' }),
    job('b', { nextStep: 'Write', notes: 'Shared\nTheirs', status: 'applied', appliedOn: '2026-03-02' }),
  ]);
  await db.descriptions.bulkAdd([
    { id: 'a', text: 'First' },
    { id: 'b', text: 'Repost' },
  ]);
  await db.drafts.add(draft('d', { jobId: 'b' }));
  await expect(mergeJobs('a', 'a')).rejects.toThrow(/two different/);
  await mergeJobs('a', 'b');
  expect(await db.jobs.toArray()).toMatchObject([
    {
      id: 'a',
      keys: ['link-a', 'link-b'],
      status: 'applied',
      appliedOn: '2026-03-02',
      nextStep: 'Call',
      notes: 'Shared\nMine\n\nTheirs',
      events: [{ text: 'Merged with a copy that had next step: Write' }],
    },
  ]);
  expect(await db.descriptions.toArray()).toEqual([{ id: 'a', text: 'First\n\nRepost' }]);
  expect(await db.drafts.get('d')).toMatchObject({ jobId: 'a' });
});

test('of two endings the later stands', () => {
  const rejected = job('a', { status: 'rejected', statusOn: '2026-03-01' });
  const accepted = job('b', { status: 'accepted', statusOn: '2026-04-01' });
  expect([combineJobs(rejected, accepted).status, combineJobs(accepted, rejected).status]).toEqual([
    'accepted',
    'accepted',
  ]);
});

test('references follow in lists and nested values, and other text is left alone', () => {
  const row = { title: 'b', jobIds: ['a', 'b', 'c'], beforeAgent: { jobId: 'b' } };
  expect(repointed(row, new Map([['b', 'a']]))).toEqual({
    title: 'b',
    jobIds: ['a', 'c'],
    beforeAgent: { jobId: 'a' },
  });
});

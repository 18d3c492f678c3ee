import { useLiveQuery } from 'dexie-react-hooks';
import { db } from '@/src/db/database';
import type { Job } from '@/src/pipeline/job';
import { listJobs } from '@/src/pipeline/jobs';
import { isLive } from '@/src/records/stored';
import { useLoaded } from '../hooks/use-loaded';

const MANY = 500;
const SCREENFUL = 20;

/** Null where there are few enough jobs to read them all at once. */
async function latestOfMany(): Promise<Job[] | null> {
  if ((await db.jobs.limit(MANY).primaryKeys()).length < MANY) return null;
  return (await db.jobs.orderBy('updatedAt').reverse().limit(SCREENFUL).toArray()).filter(isLive);
}

/** Every job, live. Many take a moment to read, so the latest come first, marked `partial`. */
export function useJobs(): { jobs: Job[] | undefined; partial: boolean } {
  const latest = useLoaded(latestOfMany);
  const all = useLiveQuery(() => (latest === undefined ? undefined : listJobs()), [latest]);
  return { jobs: all ?? (latest?.length ? latest : undefined), partial: !all };
}

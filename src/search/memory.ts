import { dequal } from 'dequal';
import { db, watchTables } from '@/src/db/database';
import { getProfile } from '@/src/profile/profile';
import { listRecords } from '@/src/records/records';
import type { Passage } from './passage';
import { indexPassages, type PassageIndex } from './passage-index';
import { passagesOf } from './passages';

/** Calls back when anything that passages are made of has changed. */
export const watchMemory = (changed: () => void): (() => void) =>
  watchTables(['profile', 'stories', 'answers', 'interviews', 'jobs'], changed);

export async function loadPassages(): Promise<Passage[]> {
  const [profile, stories, answers, interviews] = await Promise.all([
    getProfile(),
    listRecords('story'),
    listRecords('answer'),
    listRecords('interview'),
  ]);
  const jobs = await db.jobs.bulkGet(interviews.flatMap(({ jobId }) => jobId ?? []));
  return passagesOf({ profile, stories, answers, interviews, jobs: jobs.filter((job) => job !== undefined) });
}

let built: PassageIndex | undefined;
let cached: Promise<PassageIndex> | undefined;

const forget = (): void => (cached = undefined);
watchMemory(forget);

/** Most writes, such as saving a job, change no passage, and indexing costs far more than comparing. */
const indexOf = (passages: Passage[]): PassageIndex =>
  (built = built && dequal(built.passages, passages) ? built : indexPassages(passages));

/** The index of everything stored, built on first use and again after an edit. In a live query, use `loadPassages`. */
export function memoryIndex(): Promise<PassageIndex> {
  if (!cached) {
    cached = loadPassages().then(indexOf);
    cached.catch(forget);
  }
  return cached;
}

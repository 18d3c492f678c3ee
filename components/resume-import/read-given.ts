import { formatOf, type Reading } from '@/src/resume/reading';

/** The readers are heavy, so they load when there is something to read. */
export async function readGiven(given: File | string): Promise<Reading> {
  if (typeof given !== 'string' && formatOf(given.name) === 'pdf') {
    (await import('@/src/resume/pdf/bundled-worker')).pointAtBundledWorker();
  }
  return (await import('@/src/resume/read-resume')).readResume(given);
}

import type { Interview } from '@/src/interviews/interview';
import type { Offer } from '@/src/offers/offer';
import type { Person } from '@/src/people/person';
import type { Job } from '@/src/pipeline/job';
import { listJobs } from '@/src/pipeline/jobs';
import { listRecords } from '@/src/records/records';

/** All that Today and the weekly summary are worked out from. Nothing in it is in the trash. */
export interface Tracked {
  jobs: Job[];
  interviews: Interview[];
  offers: Offer[];
  people: Person[];
}

export async function loadTracked(): Promise<Tracked> {
  const [jobs, interviews, offers, people] = await Promise.all([
    listJobs(),
    listRecords('interview'),
    listRecords('offer'),
    listRecords('person'),
  ]);
  return { jobs, interviews, offers, people };
}

import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/src/day';
import { worthOf } from '@/src/offers/compare';
import type { Job } from '@/src/pipeline/job';
import type { Route } from '../app/route';
import { jobLabel } from '../records/job-choice';
import { JobRecords } from '../records/job-records';
import { RecordsScreen } from '../records/records-screen';
import type { RecordsView } from '../records/records-view';
import { dotted } from '../ui/format';
import { Comparison, money } from './comparison';
import { OfferEditor } from './offer-editor';

const OFFERS: RecordsView<'offer'> = {
  kind: 'offer',
  screen: 'offers',
  title: 'Offers',
  noun: 'offer',
  icon: Scale,
  purpose: 'Enter base, bonus, equity and signing, and see offers side by side, for the first year and on average.',
  nameOf: (_, job) => jobLabel(job),
  detailOf: (offer) =>
    dotted(
      offer.base === null ? 'No base pay yet' : `${money(worthOf(offer).firstYear, offer.currency)} in the first year`,
      offer.respondBy && `Respond by ${formatDay(offer.respondBy)}`,
    ),
  searchTexts: ({ currency, notes }) => [currency, notes],
  Summary: Comparison,
  Editor: OfferEditor,
};

export function OffersScreen({ id }: Route): ReactNode {
  return <RecordsScreen view={OFFERS} id={id} />;
}

export function JobOffers({ job }: { job: Job }): ReactNode {
  return <JobRecords view={OFFERS} job={job} fields={{ jobId: job.id }} />;
}

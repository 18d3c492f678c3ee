import type { ReactNode } from 'react';
import { formatDay } from '@/src/day';
import type { Posting, Workplace } from '@/src/posting/posting';
import { Facts } from '../ui/facts';
import { dotted, formatPay } from '../ui/format';

export const WORKPLACE_NAMES: Record<Workplace, string> = { remote: 'Remote', hybrid: 'Hybrid', onsite: 'On site' };

const MOST_PLACES = 4;

type Details = Pick<Posting, 'locations' | 'workplace' | 'employmentType' | 'pay' | 'postedOn'>;

/** For a posting or a job. */
export function JobFacts({
  details: { locations, workplace, employmentType, pay, postedOn },
}: {
  details: Details;
}): ReactNode {
  const more = locations.length - MOST_PLACES;
  return (
    <Facts
      facts={[
        { label: 'Where', value: dotted(...locations.slice(0, MOST_PLACES), more > 0 && `${more} more`) },
        { label: 'Type', value: dotted(workplace && WORKPLACE_NAMES[workplace], employmentType) },
        { label: 'Pay', value: pay && formatPay(pay) },
        { label: 'Posted', value: postedOn && formatDay(postedOn) },
      ]}
    />
  );
}

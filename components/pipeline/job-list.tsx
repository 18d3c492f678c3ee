import type { ReactNode } from 'react';
import { formatDay } from '@/src/day';
import { isUnconfirmed, type Job } from '@/src/pipeline/job';
import { isEnded, STATUSES, statusName } from '@/src/pipeline/status';
import { hrefTo } from '../app/route';
import { Badge } from '../ui/badge';
import { dotted, figure } from '../ui/format';
import { ListRow } from '../ui/list';
import { Disclosure } from '../ui/section';
import { AppliedButton } from './applied-button';
import { DueBadge } from './due-badge';
import { LongList } from './long-list';

const UNCONFIRMED = 'Filled, not confirmed';
const GROUPS = [UNCONFIRMED, ...STATUSES.map(statusName)];
const ENDINGS = STATUSES.filter(isEnded).map(statusName);

function JobRow({ job }: { job: Job }): ReactNode {
  const { id, title, company, locations, statusOn } = job;
  return (
    <ListRow
      href={hrefTo('pipeline', id)}
      title={title}
      detail={<p className="truncate">{dotted(company, locations[0])}</p>}
    >
      {isUnconfirmed(job) ? (
        <AppliedButton job={job} />
      ) : (
        <DueBadge job={job}>
          <span className="muted small">{formatDay(statusOn)}</span>
        </DueBadge>
      )}
    </ListRow>
  );
}

/** The pipeline where there is no room for a board. Ended jobs are folded away unless the list is narrowed. */
export function JobList({ jobs, narrowed }: { jobs: Job[]; narrowed: boolean }): ReactNode {
  const groups = Map.groupBy(jobs, (job) => (isUnconfirmed(job) ? UNCONFIRMED : statusName(job.status)));
  return GROUPS.map((name) => {
    const members = groups.get(name);
    if (!members) return null;
    const title = (
      <>
        {name} <Badge>{figure(members.length)}</Badge>
      </>
    );
    return (
      <Disclosure key={name + narrowed} startOpen={narrowed || !ENDINGS.includes(name)} title={title}>
        <LongList label={name} items={members} row={(job) => <JobRow key={job.id} job={job} />} />
      </Disclosure>
    );
  });
}

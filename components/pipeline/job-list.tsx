import { useLiveQuery } from 'dexie-react-hooks';
import { Plus, SquareKanban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDay, today } from '@/src/day';
import type { Job } from '@/src/pipeline/job';
import { listJobs } from '@/src/pipeline/jobs';
import { isEnded, STATUSES, statusName } from '@/src/pipeline/status';
import { hrefTo } from '../app/route';
import { Badge } from '../ui/badge';
import { Button, LinkButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { dotted } from '../ui/format';
import { List, ListRow } from '../ui/list';
import { matches } from '../ui/matches';
import { Page } from '../ui/page';
import { NoMatches, SearchBox } from '../ui/search';
import { Disclosure } from '../ui/section';
import { AddJobDialog } from './add-job-dialog';
import { AppliedButton, isUnconfirmed } from './applied-button';

const UNCONFIRMED = 'Filled, not confirmed';
const GROUPS = [UNCONFIRMED, ...STATUSES.map(statusName)];
const PAGE_SIZE = 50;

function JobRow({ job }: { job: Job }): ReactNode {
  const { id, title, company, locations, status, statusOn, followUpOn } = job;
  const due = followUpOn !== null && followUpOn <= today() && !isEnded(status);
  return (
    <ListRow
      href={hrefTo('pipeline', id)}
      title={title}
      detail={<p className="truncate">{dotted(company, locations[0])}</p>}
    >
      {due && <Badge tone="warning">Follow up</Badge>}
      {isUnconfirmed(job) ? <AppliedButton job={job} /> : <span className="muted small">{formatDay(statusOn)}</span>}
    </ListRow>
  );
}

function JobGroup({ name, jobs }: { name: string; jobs: Job[] }): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <Disclosure
      startOpen
      title={
        <>
          {name} <Badge>{jobs.length}</Badge>
        </>
      }
    >
      <List label={name}>
        {jobs.slice(0, shown).map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </List>
      {jobs.length > shown && <Button onClick={() => setShown(shown + PAGE_SIZE)}>Show more</Button>}
    </Disclosure>
  );
}

export function JobList(): ReactNode {
  const jobs = useLiveQuery(() => listJobs());
  const [query, setQuery] = useState('');
  const [adding, setAdding] = useState(false);
  if (!jobs) return null;

  const found = jobs.filter(({ title, company, locations, notes }) =>
    matches(query, [title, company, notes, ...locations]),
  );
  const groups = Map.groupBy(found, (job) => (isUnconfirmed(job) ? UNCONFIRMED : statusName(job.status)));
  const addButton = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      Add job
    </Button>
  );
  return (
    <Page title="Pipeline" actions={jobs.length > 0 && addButton}>
      {jobs.length ? (
        <div className="stack">
          <SearchBox label="Search jobs" value={query} onChange={setQuery} />
          {GROUPS.map((name) => groups.has(name) && <JobGroup key={name} name={name} jobs={groups.get(name) ?? []} />)}
          {!found.length && <NoMatches onClear={() => setQuery('')} />}
        </div>
      ) : (
        <EmptyState
          icon={SquareKanban}
          title="No jobs yet"
          actions={
            <>
              {addButton}
              <LinkButton href={hrefTo('welcome')}>Get started</LinkButton>
            </>
          }
        >
          Open a posting and press Save, or add a job by hand.
        </EmptyState>
      )}
      {adding && <AddJobDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

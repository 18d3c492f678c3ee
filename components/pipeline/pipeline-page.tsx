import './pipeline-page.css';
import { Download, Link, Plus, SquareKanban } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { suggestDuplicates } from '@/src/pipeline/duplicates';
import { filterJobs, filterParams } from '@/src/pipeline/filter';
import type { Job } from '@/src/pipeline/job';
import { hrefTo } from '../app/route';
import { ExportDialog } from '../export/on-demand';
import { Button, IconButton, LinkButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ChoiceField } from '../ui/field';
import { counted, optionsOf } from '../ui/format';
import { onDemand } from '../ui/on-demand';
import { Page } from '../ui/page';
import { Progress } from '../ui/progress';
import { NoMatches } from '../ui/search';
import { AddJobDialog } from './add-job-dialog';
import { FilterBar } from './filter-bar';
import { JobList } from './job-list';
import { useJobs } from './use-jobs';
import { useRoomy, useView } from './use-view';

const Board = onDemand(async () => (await import('./board')).Board);
const JobTable = onDemand(async () => (await import('./job-table')).JobTable);
const PasteLinksDialog = onDemand(async () => (await import('./paste-links-dialog')).PasteLinksDialog);

const LAYOUTS = optionsOf({ board: 'Board', table: 'Table' });

function DuplicatesLink({ jobs }: { jobs: Job[] }): ReactNode {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const idle = requestIdleCallback(() => setCount(suggestDuplicates(jobs).length), { timeout: 2000 });
    return () => cancelIdleCallback(idle);
  }, [jobs]);
  return (
    count > 0 && (
      <a className="small" href={hrefTo('pipeline', 'duplicates')}>
        {counted(count, 'possible duplicate')}
      </a>
    )
  );
}

function Jobs({ jobs, partial }: { jobs: Job[]; partial: boolean }): ReactNode {
  const [{ filter, layout, sort }, change] = useView();
  const roomy = useRoomy();
  const [exporting, setExporting] = useState(false);
  const applied = useDeferredValue(filter);
  const found = useMemo(() => filterJobs(jobs, applied), [jobs, applied]);
  return (
    <div className="stack">
      <div className="row wrap">
        <FilterBar filter={filter} onChange={(next) => change({ filter: next })} />
        <IconButton
          icon={Download}
          label="Export the jobs shown"
          disabled={partial || !found.length}
          onClick={() => setExporting(true)}
        />
        {!partial && <DuplicatesLink jobs={jobs} />}
        {roomy && (
          <div className="pipeline-view">
            <ChoiceField
              label="View"
              hideLabel
              options={LAYOUTS}
              value={layout}
              onChange={(next) => change({ layout: next })}
            />
          </div>
        )}
      </div>
      {partial && <Progress label="Loading your other jobs" />}
      {!found.length ? (
        !partial && <NoMatches onClear={() => change({ filter: {} })} />
      ) : !roomy ? (
        <JobList jobs={found} narrowed={filterParams(applied).size > 0} />
      ) : layout === 'board' ? (
        <Board jobs={found} />
      ) : (
        // Select all must never mean only some.
        !partial && <JobTable jobs={found} sort={sort} onSort={(next) => change({ sort: next })} />
      )}
      {exporting && <ExportDialog jobIds={found.map(({ id }) => id)} onClose={() => setExporting(false)} />}
    </div>
  );
}

export function PipelinePage(): ReactNode {
  const { jobs, partial } = useJobs();
  const roomy = useRoomy();
  const [open, setOpen] = useState<'job' | 'links'>();
  if (!jobs) return null;

  const buttons = (
    <>
      <Button icon={Link} onClick={() => setOpen('links')}>
        Paste links
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setOpen('job')}>
        Add job
      </Button>
    </>
  );
  return (
    <Page
      wide
      title="Pipeline"
      actions={
        jobs.length > 0 && (
          <>
            {roomy && (
              <LinkButton variant="ghost" href={hrefTo('import')}>
                Import
              </LinkButton>
            )}
            {buttons}
          </>
        )
      }
    >
      {jobs.length ? (
        <Jobs jobs={jobs} partial={partial} />
      ) : (
        <EmptyState
          icon={SquareKanban}
          title="No jobs yet"
          actions={
            <>
              {buttons}
              <LinkButton href={hrefTo('import')}>Import a tracker</LinkButton>
              <LinkButton href={hrefTo('welcome')}>Get started</LinkButton>
            </>
          }
        >
          Open a posting and press Save, paste some links, or add a job by hand.
        </EmptyState>
      )}
      {open === 'job' && <AddJobDialog onClose={() => setOpen(undefined)} />}
      {open === 'links' && <PasteLinksDialog onClose={() => setOpen(undefined)} />}
    </Page>
  );
}

import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { fromPanel } from '@/src/messaging/from-panel';
import { hrefTo } from '../app/route';
import { useAction } from '../hooks/use-action';
import { AppliedButton, isUnconfirmed } from '../pipeline/applied-button';
import { JobFacts } from '../pipeline/job-facts';
import { StatusBadge } from '../pipeline/status-badge';
import { Button, LinkButton } from '../ui/button';
import type { TabView } from './use-tab-view';

export function SummarySection({ tabId, job, posting }: TabView): ReactNode {
  const save = useAction(() => fromPanel.send('saveTab', { tabId }));
  const details = job ?? posting;
  if (!details) return null;
  return (
    <div className="stack">
      <JobFacts details={details} />
      <div className="row wrap">
        {job ? (
          <>
            <span className="row push" role="status">
              <StatusBadge job={job} />
            </span>
            {isUnconfirmed(job) && <AppliedButton job={job} />}
            <LinkButton size="small" href={hrefTo('pipeline', job.id)}>
              Notes
            </LinkButton>
          </>
        ) : (
          <Button icon={Bookmark} pending={save.pending} onClick={() => save.run()}>
            Save
          </Button>
        )}
      </div>
    </div>
  );
}

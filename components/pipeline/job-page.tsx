import { useLiveQuery } from 'dexie-react-hooks';
import { ExternalLink, Pencil, Trash2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { db } from '@/src/db/database';
import type { Job } from '@/src/pipeline/job';
import { restoreJob, trashJob } from '@/src/pipeline/update-job';
import { isLive } from '@/src/records/stored';
import { OffersSection } from '../answers/offers-section';
import { hrefTo, navigate } from '../app/route';
import { SentSection } from '../applications/sent-section';
import { JobDrafts } from '../drafts/job-drafts';
import { JobFit } from '../fit/fit-section';
import { useAction } from '../hooks/use-action';
import { JobInterviews } from '../interviews/interviews-screen';
import { JobOffers } from '../offers/offers-screen';
import { JobPeople } from '../people/job-people';
import { AgentBadge } from '../records/agent-review';
import { JobTasks } from '../tasks/tasks-section';
import { LinkButton } from '../ui/button';
import { ErrorBoundary } from '../ui/error-boundary';
import { Menu } from '../ui/menu';
import { NotFound } from '../ui/not-found';
import { Page } from '../ui/page';
import { toast } from '../ui/toast';
import { JobWrite } from '../writing/write-section';
import { AppliedButton, isUnconfirmed } from './applied-button';
import { EditJobDialog } from './edit-job-dialog';
import { JobFacts } from './job-facts';
import { JobTracking } from './job-tracking';
import { SavedPosting } from './saved-posting';
import { StatusBadge } from './status-badge';
import { Timeline } from './timeline';

/** The job's page, top to bottom. */
const SECTIONS: ComponentType<{ job: Job }>[] = [
  JobFit,
  JobTracking,
  OffersSection,
  SentSection,
  JobWrite,
  JobTasks,
  JobDrafts,
  JobPeople,
  JobInterviews,
  JobOffers,
  Timeline,
  SavedPosting,
];

const BACK = { href: hrefTo('pipeline'), label: 'Pipeline' };

export function JobPage({ id }: { id: string }): ReactNode {
  const job = useLiveQuery(async () => (await db.jobs.get(id)) ?? null, [id]);
  const [editing, setEditing] = useState(false);
  const remove = useAction(async () => {
    await trashJob(id);
    navigate('pipeline');
    toast('Deleted the job', () => restoreJob(id));
  });
  if (job === undefined) return null;
  if (!job || !isLive(job)) return <NotFound noun="job" back={BACK} />;

  return (
    <Page title={job.title} description={job.company} back={BACK}>
      <div className="stack">
        <div className="row">
          <div className="row wrap grow">
            <StatusBadge job={job} />
            {job.author === 'agent' && <AgentBadge />}
            {isUnconfirmed(job) && <AppliedButton job={job} />}
          </div>
          {job.url && (
            <LinkButton size="small" icon={ExternalLink} href={job.url}>
              Posting
            </LinkButton>
          )}
          <Menu
            label="Job actions"
            actions={[
              { label: 'Edit details', icon: Pencil, run: () => setEditing(true) },
              { label: 'Delete', icon: Trash2, danger: true, run: remove.run },
            ]}
          />
        </div>
        <JobFacts details={job} />
      </div>
      {SECTIONS.map((Part, index) => (
        <ErrorBoundary key={index}>
          <Part job={job} />
        </ErrorBoundary>
      ))}
      {editing && <EditJobDialog job={job} onClose={() => setEditing(false)} />}
    </Page>
  );
}

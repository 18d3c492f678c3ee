import { useLiveQuery } from 'dexie-react-hooks';
import { ChartBar } from 'lucide-react';
import type { ReactNode } from 'react';
import { responseRates, resumeNamer } from '@/src/digest/funnel';
import { listJobs } from '@/src/pipeline/jobs';
import { hrefTo } from '../app/route';
import { useToday } from '../today/use-today';
import { LinkButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Page } from '../ui/page';
import { FunnelChart, RatesChart, RejectionCharts, WeeksChart } from './charts';

export function InsightsScreen(): ReactNode {
  const day = useToday();
  const jobs = useLiveQuery(() => listJobs());
  const resumeOf = useLiveQuery(resumeNamer);
  if (!jobs || !resumeOf) return null;
  return (
    <Page title="Insights">
      {jobs.length ? (
        <div className="insights">
          <FunnelChart jobs={jobs} />
          <WeeksChart jobs={jobs} day={day} />
          <RatesChart title="Replies by source" rates={responseRates(jobs, ({ source }) => source)} />
          <RatesChart title="Replies by résumé" rates={responseRates(jobs, resumeOf)} />
          <RejectionCharts jobs={jobs} />
        </div>
      ) : (
        <EmptyState
          icon={ChartBar}
          title="Nothing to chart yet"
          actions={<LinkButton href={hrefTo('pipeline')}>Add a job</LinkButton>}
        >
          See how far your applications get, and which sources and résumés bring replies.
        </EmptyState>
      )}
    </Page>
  );
}

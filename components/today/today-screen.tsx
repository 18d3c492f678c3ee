import './today.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { CircleCheck } from 'lucide-react';
import { useEffect, useMemo, type ComponentType, type ReactNode } from 'react';
import { formatDay } from '@/src/day';
import { agendaOn } from '@/src/digest/agenda';
import { loadTracked } from '@/src/digest/tracked';
import { hrefTo, type Route } from '../app/route';
import { NewsSection } from '../boards/news-section';
import { LinkButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ErrorBoundary } from '../ui/error-boundary';
import { dotted } from '../ui/format';
import { afterPaint } from '../ui/on-demand';
import { Page } from '../ui/page';
import { DueSections, UpcomingSection, type TodayProps } from './agenda-sections';
import { useToday } from './use-today';

/** Today, top to bottom. */
const SECTIONS: ComponentType<TodayProps>[] = [
  DueSections,
  NewsSection,
  UpcomingSection,
  afterPaint<TodayProps>(async () => (await import('./week-section')).WeekSection),
];

export function TodayScreen({ screen }: Route): ReactNode {
  const day = useToday();
  const tracked = useLiveQuery(loadTracked);
  const agenda = useMemo(() => tracked && agendaOn(day, tracked), [day, tracked]);
  // With no jobs, the dashboard's home is the place to add one.
  const tooEarly = screen === '' && tracked?.jobs.length === 0;
  useEffect(() => {
    if (tooEarly) location.replace(hrefTo('pipeline'));
  }, [tooEarly]);
  if (!tracked || !agenda || tooEarly) return null;

  const count = agenda.due.length;
  return (
    <Page title="Today" description={dotted(formatDay(day), count > 0 && `${count.toLocaleString('en')} to do`)}>
      {!count && (
        <EmptyState
          icon={CircleCheck}
          title="Nothing is due"
          actions={
            <LinkButton href={hrefTo('pipeline')}>{tracked.jobs.length ? 'Open the pipeline' : 'Add a job'}</LinkButton>
          }
        >
          Follow-ups, interviews, deadlines and jobs that have gone quiet show here.
        </EmptyState>
      )}
      {SECTIONS.map((Part, index) => (
        <ErrorBoundary key={index}>
          <Part day={day} tracked={tracked} agenda={agenda} />
        </ErrorBoundary>
      ))}
    </Page>
  );
}

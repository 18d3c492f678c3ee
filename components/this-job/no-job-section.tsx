import { Briefcase } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasForm } from '@/src/tabs/tab-job';
import { hrefTo } from '../app/route';
import { useCompanySites } from '../settings/use-company-sites';
import { Button, LinkButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Section } from '../ui/section';
import type { TabView } from './use-tab-view';

export function NoJobSection({ frame, posting, job }: TabView): ReactNode {
  const { allowed, allow } = useCompanySites();
  if (posting || job || (frame && hasForm(frame))) return null;
  return (
    <>
      <EmptyState
        icon={Briefcase}
        title="No job in this tab"
        actions={
          <>
            <LinkButton variant={frame?.kind === 'board' ? 'primary' : 'secondary'} href={hrefTo('boards')}>
              {frame?.kind === 'board' ? 'Search this board' : 'Find jobs'}
            </LinkButton>
            <LinkButton href={hrefTo('pipeline')}>See your pipeline</LinkButton>
          </>
        }
      >
        {frame?.kind === 'board'
          ? 'Search this board by level, place and pay, or open one of its jobs to fill it.'
          : 'Open a posting on Greenhouse, Lever, Ashby or Workday to save or fill it.'}
      </EmptyState>
      {!frame && (
        <Section
          title="Is this a job on another site?"
          description="Press Lastclick's toolbar button to let it read this page once, or right-click the page and choose Save job to Lastclick."
        >
          {allowed === false && (
            <div>
              <Button onClick={() => allow(true)}>Allow company sites</Button>
            </div>
          )}
        </Section>
      )}
    </>
  );
}

import { Sparkles } from 'lucide-react';
import { use, type ComponentType, type ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { OffersSection } from '../answers/offers-section';
import { SuggestionsSection } from '../answers/suggestions-section';
import { PanelWindow } from '../app/panel-window';
import { hrefTo } from '../app/route';
import { DraftSection } from '../applications/draft-section';
import { HeldSection } from '../claims/held-section';
import { SentSection } from '../applications/sent-section';
import { AccountSection, LaterStepsSection } from '../applications/wizard-section';
import { PeopleSection } from '../people/job-people';
import { FitSection } from '../fit/fit-section';
import { TasksSection } from '../tasks/tasks-section';
import { LinkButton } from '../ui/button';
import { ErrorBoundary } from '../ui/error-boundary';
import { Page } from '../ui/page';
import { Progress } from '../ui/progress';
import { WriteSection } from '../writing/write-section';
import { CopySection } from './copy-section';
import { DescriptionSection } from './description-section';
import { FillSection } from './fill-section';
import { NoJobSection } from './no-job-section';
import { ReportSection } from './report-section';
import { SummarySection } from './summary-section';
import { useActiveTabId, useTabView, type TabView } from './use-tab-view';
import { WarningsSection } from './warnings-section';
import { WebMcpSection } from './webmcp-section';

/** This job, top to bottom. A section that has nothing to say about the page returns null. */
const SECTIONS: ComponentType<TabView>[] = [
  WarningsSection,
  NoJobSection,
  SummarySection,
  FitSection,
  AccountSection,
  DraftSection,
  HeldSection,
  FillSection,
  LaterStepsSection,
  ReportSection,
  SuggestionsSection,
  OffersSection,
  SentSection,
  WriteSection,
  TasksSection,
  PeopleSection,
  CopySection,
  DescriptionSection,
  WebMcpSection,
];

function TabJob({ tabId }: { tabId: number }): ReactNode {
  const view = useTabView(tabId);
  if (!view) return <Progress label="Reading the page…" />;
  const details = view.job ?? view.posting;
  return (
    <Page
      title={details?.title ?? 'This job'}
      description={details?.company}
      actions={
        details && (
          <LinkButton size="small" icon={Sparkles} href={hrefTo('assistant')}>
            Ask
          </LinkButton>
        )
      }
    >
      {SECTIONS.map((Part, index) => (
        <ErrorBoundary key={index}>
          <Part {...view} />
        </ErrorBoundary>
      ))}
    </Page>
  );
}

export function ThisJobScreen(): ReactNode {
  const tabId = useActiveTabId(use(PanelWindow) ?? browser.windows.WINDOW_ID_CURRENT);
  return (
    tabId !== undefined && (
      <ErrorBoundary key={tabId}>
        <TabJob tabId={tabId} />
      </ErrorBoundary>
    )
  );
}

import { Sparkles } from 'lucide-react';
import { use, type ComponentType, type ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { PanelWindow } from '../app/panel-window';
import { hrefTo } from '../app/route';
import { LinkButton } from '../ui/button';
import { ErrorBoundary } from '../ui/error-boundary';
import { onDemand } from '../ui/on-demand';
import { Page } from '../ui/page';
import { Progress } from '../ui/progress';
import { FillSection } from './fill-section';
import { NoJobSection } from './no-job-section';
import { SummarySection } from './summary-section';
import { useActiveTabId, useTabView, type TabView } from './use-tab-view';
import { WarningsSection } from './warnings-section';

/**
 * This job, top to bottom. A section that has nothing to say about the page returns null. Save and Fill do not wait for
 * the code of the others.
 */
const SECTIONS: ComponentType<TabView>[] = [
  WarningsSection,
  NoJobSection,
  SummarySection,
  onDemand<TabView>(async () => (await import('../fit/fit-section')).FitSection),
  onDemand<TabView>(async () => (await import('../applications/wizard-section')).AccountSection),
  onDemand<TabView>(async () => (await import('../applications/draft-section')).DraftSection),
  onDemand<TabView>(async () => (await import('../claims/held-section')).HeldSection),
  FillSection,
  onDemand<TabView>(async () => (await import('../applications/wizard-section')).LaterStepsSection),
  onDemand<TabView>(async () => (await import('./report-section')).ReportSection),
  onDemand<TabView>(async () => (await import('../answers/suggestions-section')).SuggestionsSection),
  onDemand<TabView>(async () => (await import('../answers/offers-section')).OffersSection),
  onDemand<TabView>(async () => (await import('../applications/sent-section')).SentSection),
  onDemand<TabView>(async () => (await import('../writing/write-section')).WriteSection),
  onDemand<TabView>(async () => (await import('../tasks/tasks-section')).TasksSection),
  onDemand<TabView>(async () => (await import('../people/job-people')).PeopleSection),
  onDemand<TabView>(async () => (await import('./copy-section')).CopySection),
  onDemand<TabView>(async () => (await import('./description-section')).DescriptionSection),
  onDemand<TabView>(async () => (await import('./webmcp-section')).WebMcpSection),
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

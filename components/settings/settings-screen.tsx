import type { ComponentType, ReactNode } from 'react';
import { BackupSection } from '../backup/backup-section';
import { BridgeSection } from '../bridge/bridge-section';
import { ModelSection } from '../models/model-section';
import { ErrorBoundary } from '../ui/error-boundary';
import { Page } from '../ui/page';
import { AgentsSection } from './agents-section';
import { PagesSection } from './pages-section';
import { ShortcutsSection } from './shortcuts-section';

/** The settings, top to bottom. */
const SECTIONS: ComponentType[] = [
  PagesSection,
  ShortcutsSection,
  ModelSection,
  AgentsSection,
  BridgeSection,
  BackupSection,
];

export function SettingsScreen(): ReactNode {
  return (
    <Page title="Settings">
      {SECTIONS.map((Part, index) => (
        <ErrorBoundary key={index}>
          <Part />
        </ErrorBoundary>
      ))}
    </Page>
  );
}

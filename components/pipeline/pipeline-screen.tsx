import type { ReactNode } from 'react';
import type { Route } from '../app/route';
import { onDemand } from '../ui/on-demand';
import { PipelinePage } from './pipeline-page';

const JobPage = onDemand(async () => (await import('./job-page')).JobPage);
const DuplicatesPage = onDemand<object>(async () => (await import('./duplicates-page')).DuplicatesPage);

export function PipelineScreen({ id }: Route): ReactNode {
  if (id === 'duplicates') return <DuplicatesPage />;
  return id ? <JobPage key={id} id={id} /> : <PipelinePage />;
}

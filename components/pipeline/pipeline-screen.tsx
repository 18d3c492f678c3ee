import type { ReactNode } from 'react';
import type { Route } from '../app/route';
import { JobList } from './job-list';
import { JobPage } from './job-page';

export function PipelineScreen({ id }: Route): ReactNode {
  return id ? <JobPage key={id} id={id} /> : <JobList />;
}

import type { ReactNode } from 'react';
import { WebMcpSteps } from '../settings/agents-section';
import { Disclosure } from '../ui/section';
import type { TabView } from './use-tab-view';

export function WebMcpSection({ toolsOffered }: TabView): ReactNode {
  return (
    toolsOffered === false && (
      <Disclosure title="Turn on WebMCP for agents">
        <WebMcpSteps />
      </Disclosure>
    )
  );
}

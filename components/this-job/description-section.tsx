import type { ReactNode } from 'react';
import { Markdown } from '../ui/markdown';
import { Disclosure } from '../ui/section';
import type { TabView } from './use-tab-view';

export function DescriptionSection({ posting }: TabView): ReactNode {
  return (
    posting?.description && (
      <Disclosure title="Description">
        <Markdown text={posting.description} />
      </Disclosure>
    )
  );
}

import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from './button';
import { EmptyState } from './empty-state';
import { Page } from './page';

export function NotFound({ noun, back }: { noun: string; back: { href: string; label: string } }): ReactNode {
  return (
    <Page title="Not found" back={back}>
      <EmptyState
        icon={SearchX}
        title={`This ${noun} is not here`}
        actions={<LinkButton href={back.href}>Go to {back.label}</LinkButton>}
      >
        It may have been deleted.
      </EmptyState>
    </Page>
  );
}

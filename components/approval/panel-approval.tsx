import type { ReactNode } from 'react';
import { openApproval } from '@/src/trust/state';
import { useSession } from '../hooks/use-session';
import { ApprovalCard } from './approval-card';

/** It takes no focus, so keys that the person is typing never reach its buttons. */
export function PanelApproval({ windowId }: { windowId: number }): ReactNode {
  const approval = useSession(openApproval);
  return (
    <div aria-live="assertive">
      {approval?.panelWindowId === windowId && (
        <section className="approval-sheet" aria-label="Request for approval">
          <ApprovalCard key={approval.id} approval={approval} />
        </section>
      )}
    </div>
  );
}

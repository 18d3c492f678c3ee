import type { ReactNode } from 'react';
import { openApproval } from '@/src/trust/state';
import { useSession } from '../hooks/use-session';
import { showModal } from '../ui/show-modal';
import { ApprovalCard } from './approval-card';

/** Modal, so that it shows above any other dialog. The focus goes to its text, never to a button. */
export function PanelApproval({ windowId }: { windowId: number }): ReactNode {
  const approval = useSession(openApproval);
  if (approval?.panelWindowId !== windowId) return null;
  return (
    <dialog
      key={approval.id}
      ref={showModal}
      className="approval-sheet"
      aria-labelledby="approval-title"
      // Escape is no answer.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    >
      <ApprovalCard approval={approval} />
    </dialog>
  );
}

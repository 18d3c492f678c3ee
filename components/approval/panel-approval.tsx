import type { ReactNode } from 'react';
import { openApproval } from '@/src/trust/state';
import { useSession } from '../hooks/use-session';
import { onDemand } from '../ui/on-demand';
import type { ApprovalSheetProps } from './approval-sheet';

const ApprovalSheet = onDemand<ApprovalSheetProps>(async () => (await import('./approval-sheet')).ApprovalSheet);

export function PanelApproval({ windowId }: { windowId: number }): ReactNode {
  const approval = useSession(openApproval);
  return approval?.panelWindowId === windowId && <ApprovalSheet key={approval.id} approval={approval} />;
}

import type { ReactNode } from 'react';
import { openApproval } from '@/src/trust/state';
import { useSession } from '../hooks/use-session';
import { ApprovalCard } from './approval-card';

export function ApprovalWindow(): ReactNode {
  const approval = useSession(openApproval);
  return (
    <main className="approval-window">
      {approval && <ApprovalCard key={approval.id} approval={approval} />}
      {approval === null && <h1 className="approval-body">Nothing is waiting for your answer</h1>}
    </main>
  );
}

import { jsx as _jsx } from "react/jsx-runtime";
import { openApproval } from '@/src/trust/state';
import { useSession } from '../hooks/use-session';
import { ApprovalCard } from './approval-card';
/** It takes no focus, so keys that the person is typing never reach its buttons. */
export function PanelApproval({ windowId }) {
    const approval = useSession(openApproval);
    return (_jsx("div", { "aria-live": "assertive", children: approval?.panelWindowId === windowId && (_jsx("section", { className: "approval-sheet", "aria-label": "Request for approval", children: _jsx(ApprovalCard, { approval: approval }, approval.id) })) }));
}

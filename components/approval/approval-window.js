import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import { openApproval } from '@/src/trust/state';
import { useSession } from '../hooks/use-session';
import { ApprovalCard } from './approval-card';
export function ApprovalWindow() {
    const approval = useSession(openApproval);
    return (_jsxs("main", { className: "approval-window", children: [approval && _jsx(ApprovalCard, { approval: approval }, approval.id), approval === null && _jsx("h1", { className: "approval-body", children: "Nothing is waiting for your answer" })] }));
}

import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import './approval.css';
import { ShieldQuestionMark } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { fromPanel } from '@/src/messaging/from-panel';
import { useAction } from '../hooks/use-action';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/checkbox';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
const LineDiff = lazy(async () => ({ default: (await import('../ui/line-diff')).LineDiff }));
/** A caller chooses when the card appears, so a click that was meant for what lay there must not answer it. */
const SETTLE_MS = 600;
/** Give it the approval's id as its `key`, so that no tick or armed button carries over to the next. */
export function ApprovalCard({ approval: { id, question } }) {
    const [allTabs, setAllTabs] = useState(false);
    const [settled, setSettled] = useState(false);
    const answer = useAction((allow) => fromPanel.send('answerApproval', { id, allow, allTabs }), {
        inline: true,
    });
    useEffect(() => {
        const timer = setTimeout(setSettled, SETTLE_MS, true);
        return () => clearTimeout(timer);
    }, []);
    return (_jsxs("div", { className: "approval", children: [_jsxs("div", { className: "approval-body stack", role: "group", "aria-labelledby": "approval-title", tabIndex: 0, children: [_jsxs("p", { className: "row approval-from", children: [_jsx(ShieldQuestionMark, {}), " Lastclick needs your answer"] }), _jsx("h1", { id: "approval-title", children: question.title }), _jsx(Facts, { facts: question.facts }), _jsx("p", { className: "approval-effect", children: question.effect }), _jsx(Suspense, { children: question.difference?.map(({ section, before, after }) => (_jsxs("section", { className: "stack tight", children: [_jsx("h2", { children: section }), _jsx(LineDiff, { before: before, after: after })] }, section))) })] }), _jsxs("div", { className: "approval-answer stack", children: [answer.error && _jsx(Notice, { tone: "danger", children: answer.error }), question.offerAllTabs && (_jsx(Checkbox, { label: "Also in all tabs on Greenhouse, Lever, Ashby and Workday", hint: "Until you close the browser, or an hour passes unused.", checked: allTabs, disabled: !settled, onChange: setAllTabs })), _jsxs("div", { className: "approval-buttons", children: [_jsx(Button, { size: "large", disabled: !settled || answer.pending, onClick: () => answer.run(false), children: "Deny" }), _jsx(Button, { size: "large", variant: "primary", disabled: !settled || answer.pending, onClick: () => answer.run(true), children: "Allow" })] })] })] }));
}

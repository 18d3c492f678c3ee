import { jsx as _jsx, jsxs as _jsxs, Fragment as _Fragment } from "react/jsx-runtime";
import './line-diff.css';
import { diffLines } from 'diff';
import { useMemo } from 'react';
const CONTEXT_LINES = 2;
const MOST_EDITS = 2000;
const linesOf = (text) => text.replace(/\n$/, '').split('\n');
function partsOf(before, after) {
    const ended = (text) => text && text.replace(/\n?$/, '\n');
    return (diffLines(ended(before), ended(after), { maxEditLength: MOST_EDITS }) ?? [
        { value: before, added: false, removed: true },
        { value: after, added: true, removed: false },
    ]);
}
function PartView({ value, added, removed }) {
    const lines = linesOf(value);
    const Line = added ? 'ins' : removed ? 'del' : 'div';
    const view = (some) => some.map((line, index) => _jsx(Line, { children: line || ' ' }, index));
    const skipped = lines.length - 2 * CONTEXT_LINES;
    if (added || removed || skipped < 2)
        return view(lines);
    return (_jsxs(_Fragment, { children: [view(lines.slice(0, CONTEXT_LINES)), _jsxs("div", { className: "line-diff-gap", children: [skipped, " unchanged lines"] }), view(lines.slice(-CONTEXT_LINES))] }));
}
/** Every changed line, with a little of what surrounds it. */
export function LineDiff({ before, after }) {
    const parts = useMemo(() => partsOf(before, after), [before, after]);
    return (_jsx("div", { className: "line-diff", children: parts.map((part, index) => (_jsx(PartView, { ...part }, index))) }));
}

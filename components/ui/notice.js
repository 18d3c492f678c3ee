import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import './notice.css';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
const ICONS = {
    neutral: Info,
    accent: Info,
    success: CircleCheck,
    warning: TriangleAlert,
    danger: CircleAlert,
};
/** A message that stays in the flow of the page. A `danger` one is announced at once. */
export function Notice({ tone = 'neutral', icon: Icon = ICONS[tone], title, actions, children, }) {
    return (_jsxs("div", { className: `notice tone-${tone}`, role: tone === 'danger' ? 'alert' : undefined, children: [_jsx(Icon, {}), _jsxs("div", { className: "stack tight grow", children: [title && _jsx("strong", { children: title }), children && _jsx("div", { children: children }), actions && _jsx("div", { className: "row wrap notice-actions", children: actions })] })] }));
}

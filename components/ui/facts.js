import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import './facts.css';
import { Fragment } from 'react';
/** Labelled values in two columns. Those with no value are left out. */
export function Facts({ facts }) {
    const known = facts.filter(({ value }) => value || value === 0);
    if (!known.length)
        return null;
    return (_jsx("dl", { className: "facts", children: known.map(({ label, value }, index) => (_jsxs(Fragment, { children: [_jsx("dt", { children: label }), _jsx("dd", { children: value })] }, index))) }));
}

import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import './checkbox.css';
import { useId } from 'react';
export function Checkbox({ label, hint, onChange, ...rest }) {
    const id = useId();
    return (_jsxs("div", { className: "checkbox", children: [_jsx("input", { id: id, type: "checkbox", "aria-describedby": hint ? `${id}-hint` : undefined, onChange: (event) => onChange(event.target.checked), ...rest }), _jsxs("div", { className: "grow", children: [_jsx("label", { htmlFor: id, children: label }), hint && (_jsx("p", { id: `${id}-hint`, className: "muted small", children: hint }))] })] }));
}
/** For a setting that takes effect at once. */
export function Switch(props) {
    return _jsx(Checkbox, { role: "switch", ...props });
}

import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import './button.css';
import { LoaderCircle } from 'lucide-react';
export const buttonClass = ({ variant = 'secondary', size = 'medium' }, more = '') => `button button-${variant} button-${size} ${more}`;
export function Button({ variant, size, icon: Icon, pending, className, onClick, children, ...rest }) {
    return (_jsxs("button", { type: "button", className: buttonClass({ variant, size }, className), "aria-disabled": pending || undefined, onClick: pending ? (event) => event.preventDefault() : onClick, ...rest, children: [pending ? _jsx(LoaderCircle, { className: "spin" }) : Icon && _jsx(Icon, {}), children] }));
}
export function IconButton({ label, ...rest }) {
    return _jsx(Button, { variant: "ghost", className: "button-icon", "aria-label": label, title: label, ...rest });
}
/** A link that looks like a button. A web address opens in a new tab. */
export function LinkButton({ variant, size, icon: Icon, children, ...rest }) {
    const outward = rest.href?.startsWith('http') && { target: '_blank', rel: 'noreferrer' };
    return (_jsxs("a", { className: buttonClass({ variant, size }), ...outward, ...rest, children: [Icon && _jsx(Icon, {}), children] }));
}

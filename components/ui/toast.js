import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import './toast.css';
import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { errorBody } from '@/src/failure';
import { Button, IconButton } from './button';
const MOST_SHOWN = 3;
const listeners = new Set();
let shown = [];
function setShown(next) {
    shown = next;
    listeners.forEach((listener) => listener());
}
function subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
}
function show(next) {
    const others = shown.filter(({ message, undo }) => undo || message !== next.message);
    setShown([...others, { ...next, id: crypto.randomUUID() }].slice(-MOST_SHOWN));
}
const dismiss = (id) => setShown(shown.filter((each) => each.id !== id));
/** Says what just happened. Give `undo` after every delete. */
export const toast = (message, undo) => show({ message, undo });
/** Shows what went wrong until it is dismissed. */
export const toastError = (error) => show({ message: errorBody(error).message, failed: true });
function takeBack({ id, undo }) {
    dismiss(id);
    undo?.().catch(toastError);
}
function undoByKey(event) {
    const typing = event.target instanceof Element && event.target.matches(':read-write');
    const last = shown.findLast(({ undo }) => undo);
    if (last && !typing && event.key === 'z' && (event.ctrlKey || event.metaKey))
        takeBack(last);
}
function ToastView({ item }) {
    const { id, message, failed, undo } = item;
    const [held, setHeld] = useState(false);
    useEffect(() => {
        if (held || failed)
            return;
        const timer = setTimeout(dismiss, undo ? 12_000 : 4000, id);
        return () => clearTimeout(timer);
    }, [id, held, failed, undo]);
    const [hold, release] = [() => setHeld(true), () => setHeld(false)];
    return (_jsxs("div", { className: "toast", role: failed ? 'alert' : undefined, onPointerEnter: hold, onPointerLeave: release, onFocus: hold, onBlur: release, children: [failed && _jsx(CircleAlert, {}), _jsx("span", { className: "grow", children: message }), undo && (_jsx(Button, { size: "small", "aria-keyshortcuts": "Control+Z Meta+Z", onClick: () => takeBack(item), children: "Undo" })), _jsx(IconButton, { size: "small", icon: X, label: "Dismiss", onClick: () => dismiss(id) })] }));
}
export function Toasts() {
    const items = useSyncExternalStore(subscribe, () => shown);
    useEffect(() => {
        addEventListener('keydown', undoByKey);
        return () => removeEventListener('keydown', undoByKey);
    }, []);
    return (_jsx("section", { className: "toasts", "aria-label": "Notifications", "aria-live": "polite", children: items.map((item) => (_jsx(ToastView, { item: item }, item.id))) }));
}

import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import '../ui/tokens.css';
import '../ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../ui/error-boundary';
import { Toasts } from '../ui/toast';
export function mount(page) {
    createRoot(document.getElementById('root') ?? document.body).render(_jsxs(StrictMode, { children: [_jsx(ErrorBoundary, { children: page }), _jsx(Toasts, {})] }));
}

import { jsx as _jsx } from "react/jsx-runtime";
import { Component } from 'react';
import { Failure } from '@/src/failure';
import { Button } from './button';
import { Notice } from './notice';
/** Keeps a fault in one part from blanking the rest. Change its `key` to try again. */
export class ErrorBoundary extends Component {
    state = { message: null };
    static getDerivedStateFromError(error) {
        return { message: error instanceof Failure ? error.message : 'What you have stored is safe. Reload to try again.' };
    }
    render() {
        if (this.state.message === null)
            return this.props.children;
        return (_jsx(Notice, { tone: "danger", title: "This could not be shown", actions: _jsx(Button, { size: "small", onClick: () => location.reload(), children: "Reload" }), children: this.state.message }));
    }
}

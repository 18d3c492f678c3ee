import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import { Upload } from 'lucide-react';
import { buttonClass } from './button';
export function FileButton({ label, accept, multiple, onFiles, icon: Icon = Upload, ...look }) {
    return (_jsxs("label", { className: buttonClass(look), children: [_jsx(Icon, {}), label, _jsx("input", { type: "file", className: "visually-hidden", accept: accept.join(','), multiple: multiple, onChange: ({ target }) => {
                    const files = [...(target.files ?? [])];
                    // Without this, choosing the same file again would fire no event.
                    target.value = '';
                    if (files.length)
                        onFiles(files);
                } })] }));
}

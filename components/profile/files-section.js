import { jsx as _jsx, jsxs as _jsxs } from "react/jsx-runtime";
import { useLiveQuery } from 'dexie-react-hooks';
import { addFile, FILE_ENDINGS, listFiles } from '@/src/files/files';
import { useAction } from '../hooks/use-action';
import { FileButton } from '../ui/file-button';
export function FilesSection() {
    const files = useLiveQuery(() => listFiles('resume'));
    const add = useAction((chosen) => Promise.all(chosen.map((file) => addFile(file, 'resume'))));
    return (_jsxs("main", { children: [_jsx(FileButton, { label: "Add r\u00E9sum\u00E9 file", accept: FILE_ENDINGS, onFiles: add.run }), _jsx("ul", { children: files?.map(({ id, name }) => (_jsx("li", { children: name }, id))) })] }));
}

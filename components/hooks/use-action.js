import { useState } from 'react';
import { errorBody } from '@/src/failure';
import { toastError } from '../ui/toast';
/** Runs work that a person asked for. A failure shows as a toast, or with `inline` is left for the caller to show. */
export function useAction(work, { inline = false } = {}) {
    const [running, setRunning] = useState(0);
    const [error, setError] = useState(null);
    async function run(...args) {
        setRunning((count) => count + 1);
        setError(null);
        try {
            await work(...args);
        }
        catch (thrown) {
            if (inline)
                setError(errorBody(thrown).message);
            else
                toastError(thrown);
        }
        finally {
            setRunning((count) => count - 1);
        }
    }
    return { run: (...args) => void run(...args), pending: running > 0, error };
}

const TIMEOUT_MS = 6000;
/** A public page's body, asked for without cookies. Null if it is refused, fails or takes too long. */
export async function fetchText(url) {
    try {
        const response = await fetch(url, { credentials: 'omit', signal: AbortSignal.timeout(TIMEOUT_MS) });
        return response.ok ? await response.text() : null;
    }
    catch {
        return null;
    }
}

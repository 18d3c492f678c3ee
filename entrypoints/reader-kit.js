import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { postingOn } from '@/src/ats/readers';
import { offerKit } from '@/src/messaging/offer-kit';
import { pageMemory } from '@/src/page/memory';
import { fetchText } from '@/src/posting/fetch-text';
export default defineUnlistedScript(() => {
    offerKit('reader', () => {
        // One posting is read again for each page of its text and each look by the panel.
        const loaded = new Map();
        const fetchOnce = async (url) => {
            const body = loaded.get(url) ?? (await fetchText(url));
            if (body !== null)
                loaded.set(url, body);
            return body;
        };
        return {
            read: () => postingOn({
                document,
                url: new URL(location.href),
                embeddedState: pageMemory().embeddedState,
                now: new Date(),
                fetchText: fetchOnce,
            }),
        };
    });
});

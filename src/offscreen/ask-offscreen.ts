import { browser } from 'wxt/browser';
import { toOffscreen } from './channel';

async function openDocument(): Promise<void> {
  const open = await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
  if (open.length) return;
  await browser.offscreen.createDocument({
    url: '/offscreen.html',
    reasons: ['BLOBS', 'DOM_PARSER'],
    justification:
      'Reads the HTML of postings and makes the file for a scheduled backup. A service worker can do neither.',
  });
}

/** Opens the document if need be. It then stays open, since a restarted worker cannot know what is running in it. */
export const askOffscreen: typeof toOffscreen.send = async (name, input) => {
  // An extension may have only one, and it is listed before its script has run.
  await navigator.locks.request('offscreen', openDocument);
  return toOffscreen.send(name, input);
};

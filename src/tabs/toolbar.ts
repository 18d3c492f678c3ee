import { browser } from 'wxt/browser';
import { statusLine } from '@/src/pipeline/job';
import { pickFrame } from './pick-frame';
import { savedJobIn } from './tab-job';
import { tabState } from './tab-state';

interface Mark {
  text: string;
  color: string;
  title: string;
}

async function markFor(tabId: number): Promise<Mark | null> {
  const { frames, impostor } = await tabState(tabId).get();
  if (frames.some(({ documentId }) => documentId === impostor)) {
    return { text: '!', color: '#b91c1c', title: 'This page poses as Lastclick' };
  }
  const frame = pickFrame(frames);
  const job = frame && (await savedJobIn(frame));
  if (!job) return null;
  return {
    title: statusLine(job),
    ...(job.appliedOn ? { text: '✓', color: '#15803d' } : { text: '★', color: '#4f46e5' }),
  };
}

/** Shows what we know of a tab's job on the toolbar icon, where the page cannot see it. */
export async function markToolbar(tabId: number): Promise<void> {
  const mark = await markFor(tabId);
  // The tab may have closed meanwhile.
  await Promise.allSettled([
    // Null, unlike '', lets the badge for all tabs show through.
    browser.action.setBadgeText({ tabId, text: mark?.text ?? (null as never) }),
    browser.action.setTitle({ tabId, title: mark ? `Lastclick: ${mark.title}` : 'Lastclick' }),
    mark && browser.action.setBadgeBackgroundColor({ tabId, color: mark.color }),
  ]);
}

import { allowRowButtons } from '@/src/boards/on-page';
import { countToday } from '@/src/digest/count';
import { getSettings } from '@/src/settings/settings';
import { pageIn } from '@/src/tabs/frames';
import { knownTabs, tabState } from '@/src/tabs/tab-state';
import { markToolbar } from '@/src/tabs/toolbar';

const PAUSE_MS = 50;

let timer: ReturnType<typeof setTimeout> | undefined;

async function refresh(): Promise<void> {
  await countToday();
  const { pageButtons } = await getSettings();
  const refreshTab = async (tabId: number): Promise<unknown> => {
    await markToolbar(tabId);
    const { frames } = await tabState(tabId).get();
    return Promise.allSettled(
      frames.flatMap((frame) => [pageIn(frame).allowButtons(pageButtons), allowRowButtons(frame, pageButtons)]),
    );
  };
  await Promise.all((await knownTabs()).map(refreshTab));
}

/** Brings Today's count, and each tab's toolbar icon and page buttons, up to date with the database, once for a burst of writes. */
export function refreshTabs(): void {
  clearTimeout(timer);
  timer = setTimeout(() => void refresh(), PAUSE_MS);
}

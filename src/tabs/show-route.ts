import { browser } from 'wxt/browser';
import { sessionItem } from '@/src/db/session';
import { isPanelOpen } from '@/src/trust/panel-presence';

/** `id` makes showing the same route again a change. */
const request = sessionItem<{ id: string; windowId: number; route: string } | null>('show', null);

/** Called by a side panel, which then goes where it is sent. */
export function followShown(windowId: number): void {
  request.watch((asked) => {
    if (asked?.windowId === windowId) location.hash = asked.route;
  });
}

async function showInDashboard(route: string, windowId: number | undefined): Promise<void> {
  const page = browser.runtime.getURL('/dashboard.html');
  const tabs = await browser.runtime.getContexts({ contextTypes: ['TAB'] });
  const open = tabs.find((tab) => tab.windowId === windowId && tab.documentUrl?.startsWith(page));
  if (open) await browser.tabs.update(open.tabId, { url: page + route, active: true });
  else await browser.tabs.create({ url: page + route, windowId });
}

/** Shows a route, such as `#/today`, in the tab's window. Only a person's gesture can open the panel. */
export async function showRoute(route: string, tabId: number | null): Promise<'panel' | 'dashboard'> {
  const windowId =
    tabId === null
      ? (await browser.windows.getLastFocused({ windowTypes: ['normal'] })).id
      : (await browser.tabs.get(tabId)).windowId;
  if (windowId !== undefined && (await isPanelOpen(windowId))) {
    await request.update(() => ({ id: crypto.randomUUID(), windowId, route }));
    return 'panel';
  }
  await showInDashboard(route, windowId);
  return 'dashboard';
}

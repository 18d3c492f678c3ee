// The browser does not say which window a side panel is in, so each panel holds a lock that names its window.
const lockName = (windowId) => `panel:${windowId}`;
/** Called by a side panel. The lock goes when the panel closes. */
export function announcePanel(windowId) {
  void navigator.locks.request(lockName(windowId), { mode: 'shared' }, () => new Promise(() => undefined));
}
export async function isPanelOpen(windowId) {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === lockName(windowId));
}

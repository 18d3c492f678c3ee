import { sessionItem } from '@/src/db/session';
const EMPTY = {
  frames: [],
  jobId: null,
  filling: false,
  lastFill: null,
  notice: null,
  impostor: null,
  muted: false,
};
export const tabState = (tabId) => sessionItem(`tab:${tabId}`, EMPTY);
export async function patchTab(tabId, changes) {
  await tabState(tabId).update((state) => ({ ...state, ...changes }));
}

import { fillNewStep } from '@/src/applications/fill-steps';
import { onArrival, onOutcome, onPress, onSighting, onUpload } from '@/src/applications/follow-form';
import { allowRowButtons } from '@/src/boards/on-page';
import { errorBody, Failure } from '@/src/failure';
import { fillerIn } from '@/src/fill/filler';
import { fromPage, type PageSender } from '@/src/messaging/from-page';
import { getSettings } from '@/src/settings/settings';
import { attachTo, forgetFrame, noteFrame } from '@/src/tabs/frames';
import { saveJobIn } from '@/src/tabs/tab-job';
import { patchTab, tabState } from '@/src/tabs/tab-state';
import { markToolbar } from '@/src/tabs/toolbar';
import { callTool, cancelCall } from '@/src/tools/call-tool';
import { describeTools } from '@/src/tools/registry';
import { withdrawRequest } from '@/src/trust/approvals';
import type { PageCaller } from '@/src/trust/caller';
import { revokeKeys } from '@/src/trust/keys';
import { openPanel, withNotice } from './gestures';

function topFrame({ tabId, documentId, origin, frameId }: PageSender): PageCaller {
  if (frameId !== 0) throw new Failure('DENIED', "Tools are offered only in a tab's top frame.");
  return { via: 'page', tabId, documentId, origin };
}

const withdrawFrom = ({ documentId }: PageSender): Promise<void> =>
  withdrawRequest(({ caller }) => caller.via === 'page' && caller.documentId === documentId);

export function servePages(): void {
  fromPage.serve({
    async report(page, sender) {
      if (new URL(page.url).origin !== sender.origin) throw new Failure('DENIED', 'A frame can report only on itself.');
      // The page may be gone before it can be watched.
      onArrival(page, sender).catch(errorBody);
      await noteFrame(sender, page);
      void fillNewStep(sender.tabId, page);
      // A company's page that embeds a job gets the tools, if the person has allowed company sites.
      if (sender.frameId !== 0 && page.kind !== 'other') void attachTo(sender.tabId);
      void markToolbar(sender.tabId);
      const { pageButtons } = await getSettings();
      if (pageButtons) void allowRowButtons({ ...sender, ...page }, true);
      return { pageButtons };
    },
    async leave(_, sender) {
      await Promise.all([forgetFrame(sender), withdrawFrom(sender)]);
      await markToolbar(sender.tabId);
    },
    listTools: () => describeTools('page'),
    callTool: (call, sender) => callTool({ ...call, caller: topFrame(sender) }),
    cancelCall: ({ id }) => cancelCall(id),
    async reportImpostor(_, sender) {
      // An agent may have handed the page any key that it holds.
      await Promise.all([revokeKeys(), patchTab(sender.tabId, { impostor: topFrame(sender).documentId })]);
      await withdrawFrom(sender);
      await markToolbar(sender.tabId);
    },
    async pressSave(_, { tabId, documentId }) {
      const frame = (await tabState(tabId).get()).frames.find((known) => known.documentId === documentId);
      if (!frame) throw new Failure('NO_POSTING', 'Reload the page and try again.');
      await withNotice(tabId, saveJobIn(frame, 'person'));
    },
    touchForm: (_, sender) => fillerIn(sender).watch(),
    sighting: onSighting,
    pressSend: onPress,
    outcome: onOutcome,
    upload: onUpload,
    pressOpenPanel: (_, { tabId }) => openPanel(tabId),
  });
}

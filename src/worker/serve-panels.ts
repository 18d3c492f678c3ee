import { followSteps } from '@/src/applications/fill-steps';
import { restoreDraft, writeSuggestion } from '@/src/applications/restore';
import { attachFile } from '@/src/documents/attach-file';
import { fillTab } from '@/src/fill/fill-tab';
import { fillerIn } from '@/src/fill/filler';
import { undoFill } from '@/src/fill/undo-fill';
import { fromPanel } from '@/src/messaging/from-panel';
import { readPosting } from '@/src/posting/read-posting';
import { liveFrames } from '@/src/tabs/frames';
import { pickFrame } from '@/src/tabs/pick-frame';
import { formFrameIn } from '@/src/tabs/tab-job';
import { showResult } from '@/src/tasks/tasks';
import { answerApproval, callTool, cancelCall } from '@/src/tools/call-tool';
import { describeTools } from '@/src/tools/registry';
import { unmuteTab } from '@/src/trust/approvals';
import { revokeKeys } from '@/src/trust/keys';
import { saveTab } from './gestures';
import { refreshTabs } from './refresh-tabs';

export function servePanels(): void {
  fromPanel.serve({
    async readTab({ tabId }) {
      const frame = pickFrame(await liveFrames(tabId));
      const posting = frame && frame.kind !== 'board' ? await readPosting(frame).catch(() => null) : null;
      return { frame, posting, toolsOffered: frame?.webmcp ?? null };
    },
    saveTab: ({ tabId }) => saveTab(tabId),
    fillTab: ({ tabId, resumeId, letterId, replaceSiteValues }) =>
      fillTab(tabId, { author: 'person', resume: resumeId, letter: letterId, replaceSiteValues }),
    attachFile,
    undoFill: ({ tabId }) => undoFill(tabId),
    pointAtField: async ({ tabId, field }) => fillerIn(await formFrameIn(tabId)).pointAt(field),
    watchForm: async ({ tabId }) => fillerIn(await formFrameIn(tabId)).watch(),
    restoreDraft: ({ tabId }) => restoreDraft(tabId),
    writeSuggestion: ({ tabId, field, value }) => writeSuggestion(tabId, field, value),
    followSteps: ({ tabId, on }) => followSteps(tabId, on),
    listTools: () => describeTools('client'),
    callTool: ({ tabId, ...call }) =>
      callTool({ ...call, caller: { via: 'client', name: 'Lastclick’s assistant', tabId } }),
    cancelCall: ({ id }) => cancelCall(id),
    answerApproval: ({ id, allow, allTabs }) => answerApproval(id, allow, allTabs),
    revoke: ({ id }) => revokeKeys((grant) => id === undefined || grant.id === id),
    unmuteTab: ({ tabId }) => unmuteTab(tabId),
    showResult,
    dataChanged: refreshTabs,
  });
}

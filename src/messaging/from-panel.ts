import type { Restored } from '@/src/applications/restore';
import type { Attached, AttachRequest } from '@/src/documents/attach-file';
import type { SearchRequest } from '@/src/boards/result';
import { Failure, type Result } from '@/src/failure';
import type { FillReport } from '@/src/fill/report';
import type { Job } from '@/src/pipeline/job';
import type { Posting } from '@/src/posting/posting';
import type { Frame } from '@/src/tabs/tab-state';
import type { ToolDescriptor } from '@/src/tools/descriptor';
import { defineChannel } from './channel';

interface InTab {
  tabId: number;
}

export interface TabReading {
  /** The frame that holds the job, or null where we cannot run, such as a company site that is not allowed. */
  frame: Frame | null;
  posting: Posting | null;
  /** Whether the browser has WebMCP, or null where we cannot tell. */
  toolsOffered: boolean | null;
}

/** What the extension's own pages ask of the worker. Whatever needs no tab, they do on the database themselves. */
export interface PanelMessages {
  readTab(input: InTab): TabReading;
  saveTab(input: InTab): Job;
  /** Saves the job too. A file that is named here becomes the job's choice. */
  fillTab(input: InTab & { resumeId?: string; letterId?: string; replaceSiteValues?: boolean }): FillReport;
  attachFile(input: AttachRequest): Attached;
  undoFill(input: InTab): { undone: string[]; kept: { id: string; reason: string }[] };
  pointAtField(input: InTab & { field: string }): void;
  /** Has the form's fields reported to `applyingIn`. */
  watchForm(input: InTab): void;
  restoreDraft(input: InTab): Restored;
  writeSuggestion(input: InTab & { field: string; value: string[] }): void;
  followSteps(input: InTab & { on: boolean }): void;
  /** The answer is left in the boards' cache, where the panel also finds an agent's. */
  searchBoards(input: SearchRequest & { tabId: number | null }): void;
  saveFound(input: { url: string }): void;
  narrowBoard(input: { tabId: number | null; query: string }): { hidden: number };
  followBoard(input: { link: string }): { name: string };
  checkBoards(_: null): void;
  /** The assistant's way to the registry. */
  listTools(_: null): ToolDescriptor[];
  callTool(call: { id: string; name: string; input: unknown; resumed: boolean; tabId: number | null }): Result;
  cancelCall(call: { id: string }): void;
  answerApproval(input: { id: string; allow: boolean; allTabs?: boolean }): void;
  /** One grant, or all of them. */
  revoke(input: { id?: string }): void;
  unmuteTab(input: InTab): void;
  /** Sent by the offscreen document when a task ends. */
  showResult(input: { route: string; tabId: number | null }): void;
  /** Tries the bridge's host now. */
  connectBridge(_: null): void;
  /** Wakes the worker to bring the toolbar icon and the page buttons up to date. */
  dataChanged(_: null): void;
}

export const fromPanel = defineChannel<PanelMessages, undefined>('panel', ({ origin }) => {
  if (origin !== location.origin) throw new Failure('DENIED', "Only Lastclick's own pages can send this.");
});

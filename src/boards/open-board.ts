import { browser } from 'wxt/browser';
import type { Board } from '@/src/ats/board';
import { boardAt } from '@/src/ats/boards';
import { pickFrame } from '@/src/tabs/pick-frame';
import { tabState, type Frame } from '@/src/tabs/tab-state';

export interface OpenBoard {
  board: Board;
  /** The page is the board's list, and not one of its jobs. */
  isList: boolean;
  /** Null where our script does not run, as on Recruitee. */
  frame: Frame | null;
}

/** The board that a tab shows, embeds or has a job of. */
export async function boardIn(tabId: number | null): Promise<OpenBoard | null> {
  if (tabId === null) return null;
  const picked = pickFrame((await tabState(tabId).get()).frames);
  const frame = picked?.system ? picked : null;
  const url = frame?.url ?? (await browser.tabs.get(tabId).catch(() => undefined))?.url ?? '';
  const board = boardAt(url);
  // A closed job on Greenhouse lands on the list, and a list that has not rendered yet is known by its address.
  const isList =
    frame?.kind === 'board' || /^\/?([?#].*)?$/.test(url.toLowerCase().replace(board?.url.toLowerCase() ?? '', ''));
  return board && { board, isList, frame };
}

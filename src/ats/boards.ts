import { ashbyBoards } from './ashby/board';
import type { Board, BoardSystem, Provider } from './board';
import { greenhouseBoards } from './greenhouse/board';
import { leverBoards } from './lever/board';
import { recruiteeBoards } from './recruitee/board';
import { workdayBoards } from './workday/board';

export const PROVIDERS: Record<BoardSystem, Provider> = {
  greenhouse: greenhouseBoards,
  lever: leverBoards,
  ashby: ashbyBoards,
  workday: workdayBoards,
  recruitee: recruiteeBoards,
};

/** The board that a link leads to or into. Only its parts are kept, so no link can choose the host that is called. */
export function boardAt(link: string): Board | null {
  const address = `https://${link.trim().replace(/^https?:\/\//i, '')}`;
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  const [board = null] = url.port ? [] : Object.values(PROVIDERS).flatMap((provider) => provider.boardAt(url) ?? []);
  return board;
}

export const boardId = ({ url }: Pick<Board, 'url'>): string => url.toLowerCase();

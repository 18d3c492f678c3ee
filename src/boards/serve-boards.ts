import { fromPage } from '@/src/messaging/from-page';
import { fromPanel } from '@/src/messaging/from-panel';
import { followDailyCheck, runDailyCheck } from './daily-check';
import { saveFound } from './find-posting';
import { boardFrom, follow } from './follows';
import { loadBoard } from './load-board';
import { narrowBoard, saveRow } from './on-page';
import { searchBoards } from './search';
import { readSentence } from './sentence/read-sentence';

export function serveBoards(): void {
  fromPanel.serve({
    searchBoards: async ({ tabId, ...request }) => void (await searchBoards(request, { by: 'person', tabId })),
    saveFound: async ({ url }) => void (await saveFound(url, 'person')),
    narrowBoard: ({ tabId, query }) => narrowBoard(tabId, readSentence(query)),
    // Reading the board shows that the link is right, and gives the company's name.
    async followBoard({ link }) {
      const { url, name } = await loadBoard(boardFrom(link));
      await follow(url, name);
      return { name };
    },
    checkBoards: () => followDailyCheck(true),
  });
  fromPage.serve({ pressSaveRow: ({ url }, sender) => saveRow(url, sender) });
  runDailyCheck();
}

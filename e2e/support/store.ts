import type { Page } from '@playwright/test';

/** Tells the worker and the other pages, as Dexie would, of a write that went past it. They keep copies in memory. */
export const announceWrite = (page: Page): Promise<void> =>
  page.evaluate(() =>
    new BroadcastChannel('x-storagemutated-1').postMessage({ all: { from: -Infinity, to: [[]], d: 1 } }),
  );

/** Writes rows straight into the database from one of the extension's pages, which then reloads to read them. */
export async function storeRows(page: Page, table: string, rows: object[]): Promise<void> {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(
    ([name, json]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('lastclick');
        opening.onsuccess = () => {
          const writing = opening.result.transaction(name, 'readwrite');
          for (const row of JSON.parse(json)) writing.objectStore(name).put(row);
          writing.oncomplete = () => resolve(opening.result.close());
          writing.onabort = () => reject(writing.error);
        };
      }),
    [table, JSON.stringify(rows)] as const,
  );
  await announceWrite(page);
  await page.reload();
}

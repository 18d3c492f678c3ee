import { Failure } from '@/src/failure';
import { defineChannel } from '@/src/messaging/channel';
import type { Order } from '@/src/tasks/plan';
import type { Task } from '@/src/tasks/task';

/** Work that the worker cannot do: it has no DOM and no object URLs, and may be stopped at any moment. */
export interface OffscreenMessages {
  /** Makes a backup and gives its address, which holds the file in memory until it is released. */
  openBackup(_: null): { url: string; name: string };
  /** A description that is too long to read gives ''. */
  toMarkdown(input: { html: string[] }): string[];
  /** Passage ids, nearest in meaning first. */
  similarPassages(input: { query: string }): string[];
  /** Answers at once, and goes on running it. */
  startTask(order: Order): Task;
  stopTask(input: { id: string }): void;
  releaseUrl(input: { url: string }): void;
}

/** Content scripts' messages arrive here too. Their sender has the page's address. */
export const toOffscreen = defineChannel<OffscreenMessages, unknown>('offscreen', ({ url }) => {
  if (!url?.startsWith(`${location.origin}/`)) throw new Failure('DENIED', 'Only Lastclick itself can send this.');
});

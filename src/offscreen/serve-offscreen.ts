import { makeBackup } from '@/src/backup/write-backup';
import { toOffscreen } from './channel';

export function serveOffscreen(): void {
  toOffscreen.serve({
    async openBackup() {
      const file = await makeBackup();
      return { url: URL.createObjectURL(file), name: file.name };
    },
    toMarkdown: async ({ html }) => (await import('@/src/posting/markdown-batch')).toMarkdown(html),
    // One at a time, so that no text is paid for twice.
    similarPassages: async ({ query }) =>
      navigator.locks.request('vectors', async () => (await import('@/src/search/similar')).similarPassages(query)),
    startTask: async (order) => (await import('@/src/tasks/host')).hostTask(order),
    stopTask: async ({ id }) => (await import('@/src/tasks/host')).stopTask(id),
    releaseUrl: ({ url }) => URL.revokeObjectURL(url),
  });
}

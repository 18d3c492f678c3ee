import { defineBackground } from 'wxt/utils/define-background';
import { runScheduledBackups } from '@/src/backup/scheduled-backup';
import { runBridge } from '@/src/bridge/run-bridge';
import { serveBoards } from '@/src/boards/serve-boards';
import { listenToBrowser } from '@/src/worker/browser-events';
import { servePages } from '@/src/worker/serve-pages';
import { servePanels } from '@/src/worker/serve-panels';

export default defineBackground({
  type: 'module',
  main() {
    servePages();
    servePanels();
    serveBoards();
    listenToBrowser();
    runScheduledBackups();
    runBridge();
  },
});

import { defineContentScript } from 'wxt/utils/define-content-script';
import { PAGE_PATTERNS } from '@/src/ats/hosts';
import { offerKit } from '@/src/messaging/offer-kit';
import { startPage } from '@/src/page/start-page';

export default defineContentScript({
  matches: PAGE_PATTERNS,
  allFrames: true,
  runAt: 'document_start',
  noScriptStartedPostMessage: true,
  main: () => offerKit('page', startPage),
});

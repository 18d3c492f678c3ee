import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { BOARD_ROWS } from '@/src/ats/board-rows';
import { systemAt } from '@/src/ats/hosts';
import { offerKit } from '@/src/messaging/offer-kit';
import { startBoardRows } from '@/src/page/board-rows';

export default defineUnlistedScript(() => {
  const system = systemAt(new URL(location.href));
  if (system) offerKit('board', () => startBoardRows(BOARD_ROWS[system]));
});

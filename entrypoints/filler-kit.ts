import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { createFiller } from '@/src/fill/dom/page-filler';
import { offerKit } from '@/src/messaging/offer-kit';

export default defineUnlistedScript(() => offerKit('filler', createFiller));

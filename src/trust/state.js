import { sessionItem } from '@/src/db/session';
export const grants = sessionItem('grants', []);
/** There is one at a time. */
export const openApproval = sessionItem('approval', null);

import { kitIn } from '@/src/messaging/call-kit';
/** The posting in one document. Fails with NO_POSTING, POSTING_CLOSED or TOO_LARGE. */
export function readPosting(frame) {
  return kitIn('reader', frame).read();
}

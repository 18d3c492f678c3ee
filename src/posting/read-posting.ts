import { kitIn, type FrameRef } from '@/src/messaging/call-kit';
import type { Posting } from './posting';

export interface ReaderKit {
  read(): Promise<Posting>;
}

/** The posting in one document. Fails with NO_POSTING, POSTING_CLOSED or TOO_LARGE. */
export function readPosting(frame: FrameRef): Promise<Posting> {
  return kitIn<ReaderKit>('reader', frame).read();
}

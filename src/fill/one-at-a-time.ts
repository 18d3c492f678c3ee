import type { FrameRef } from '@/src/messaging/call-kit';

const queues = new Map<string, Promise<unknown>>();

/** Runs `work` once the fills that were started earlier in this document have ended. */
export function oneAtATime<Value>({ documentId }: FrameRef, work: () => Promise<Value>): Promise<Value> {
  const turn = (queues.get(documentId) ?? Promise.resolve()).then(work);
  const ended = turn.catch(() => undefined);
  queues.set(documentId, ended);
  void ended.then(() => queues.get(documentId) === ended && queues.delete(documentId));
  return turn;
}

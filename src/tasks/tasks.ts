import { Failure } from '@/src/failure';
import type { Field } from '@/src/fill/field';
import { fillerIn } from '@/src/fill/filler';
import { askOffscreen } from '@/src/offscreen/ask-offscreen';
import { showRoute } from '@/src/tabs/show-route';
import { formFrameIn } from '@/src/tabs/tab-job';
import { settled } from './liveness';
import type { Order } from './plan';
import type { TaskKind } from './request';
import { getTask, type Task } from './task';

/** Call it only once the person has agreed to `questionFor` the plan, if it spends anything. */
export const startTask = (order: Order): Promise<Task> => askOffscreen('startTask', order);

/** What is written already is kept. A task that has ended stays as it is. */
export async function cancelTask(id: string): Promise<Task> {
  if ((await getTask(id)).state === 'running') await askOffscreen('stopTask', { id });
  return settled(await getTask(id));
}

/** The fields of a tab's form, if there is one and this kind of work has a use for it. */
export async function fieldsFor(kind: TaskKind, tabId: number | null): Promise<Field[]> {
  if (tabId === null || (kind !== 'answers' && kind !== 'application')) return [];
  try {
    const frame = await formFrameIn(tabId);
    return frame.kind === 'form' ? (await fillerIn(frame).collect()).fields : [];
  } catch (error) {
    if (error instanceof Failure && ['NO_FORM', 'NO_POSTING'].includes(error.code)) return [];
    throw error;
  }
}

/** The tab that asked may be closed by now. */
export async function showResult({ route, tabId }: { route: string; tabId: number | null }): Promise<void> {
  await showRoute(route, tabId).catch(() => showRoute(route, null));
}

import type { Control } from '@/src/ats/form-adapter';
import type { Field, RowGroup } from '../field';
import type { Applied, Batch, FileBytes } from '../filler';
import type { Step } from '../step';
import { handFor } from './dispatch';
import { makeEdit, problemOf } from './edit';
import type { LiveForm } from './live-form';
import { editFor, withOptions, type Edit } from './perform';
import { sameAnswer } from './same-answer';
import { nextTask, PATIENCE } from './wait';

const toFile = ({ name, type, base64 }: FileBytes): File =>
  new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name, { type });

async function addRow(form: LiveForm, group: RowGroup, signal: AbortSignal): Promise<void> {
  const button = form.adapter.addRowButtons?.(document)[group];
  if (!button) return;
  const size = (): number =>
    form.adapter.controls(document).filter(({ question }) => question.row?.group === group).length;
  const before = size();
  const hand = handFor(form.adapter, () => [button], signal);
  hand.click(button);
  await hand.until(() => size() > before, PATIENCE.search);
}

/** A parser's guesses are ours. What it, or the redraw after it, took from anyone else is put back. */
async function repairAfterUpload(form: LiveForm, before: Field[], signal: AbortSignal): Promise<string[]> {
  await nextTask();
  const parsed: string[] = [];
  for (const { id, kind, value, owner } of form.read('lastclick').fields) {
    const earlier = before.find((field) => field.id === id) ?? { value: [], owner: null };
    if (kind === 'file' || owner === 'person' || JSON.stringify(value) === JSON.stringify(earlier.value)) continue;
    const control = form.find(id);
    if (!control || sameAnswer(control.question, value, earlier.value)) continue;
    if (earlier.owner) await makeEdit(form, control, editFor(control, earlier.value), { owner: earlier.owner, signal });
    else parsed.push(id);
  }
  return parsed;
}

/** Runs a batch until it ends, or until a step has changed the form so much that the rest must be planned again. */
export async function applyBatch(form: LiveForm, batch: Batch, signal: AbortSignal): Promise<Applied> {
  const { revision, owner, job } = batch;
  const result: Omit<Applied, 'form'> = { problems: {}, parsed: [], done: [] };
  form.assertStill(revision, job);
  form.beginWork();

  /** The field as it is this moment, unless it has gone or changed hands since the step was planned. */
  const claim = (id: string): Control | undefined => {
    form.assertStill(revision, job);
    const control = form.find(id);
    if (!control) return undefined;
    const held = form.observe(control);
    return held.owner === 'person' || form.ledger().changedSince(revision, id) ? undefined : control;
  };

  const edit = async (step: Edit): Promise<Control | undefined> => {
    const control = claim(step.field);
    if (!control) return undefined;
    const bytes = step.do === 'attach' ? batch.files[step.fileId] : undefined;
    result.done.push(step);
    const problem = await makeEdit(form, control, step, { owner, signal, file: bytes && toFile(bytes) });
    if (problem) result.problems[step.field] = problem;
    return problem ? undefined : control;
  };

  const look = async (step: Step & { do: 'look' }): Promise<void> => {
    form.assertStill(revision, job);
    const control = form.find(step.field);
    const list = control?.driver.list;
    if (!list) return;
    result.done.push(step);
    const problem = await problemOf(() =>
      withOptions(form.hand(control, signal), list, '', (options) => {
        if (options.length) form.looked.set(step.field, options);
      }),
    );
    if (problem) result.problems[step.field] = problem;
  };

  const runInOrder = async (steps: Step[]): Promise<void> => {
    for (const step of steps) {
      if (step.do === 'addRow') {
        form.assertStill(revision, job);
        result.done.push(step);
        await problemOf(() => addRow(form, step.group, signal));
      } else if (step.do === 'look') await look(step);
      // The name and address fields are drawn anew for each country.
      else if ((await edit(step))?.question.role === 'country') return;
    }
  };

  const uploads = batch.steps.filter((step) => step.do === 'attach');
  if (uploads.length && form.adapter.uploadDisturbs) {
    const before = form.read().fields;
    for (const step of uploads) await edit(step);
    form.assertStill(revision, job);
    result.parsed = await repairAfterUpload(form, before, signal);
  } else {
    await Promise.all([...uploads.map(edit), runInOrder(batch.steps.filter((step) => step.do !== 'attach'))]);
  }

  await nextTask();
  await form.whenReady(signal);
  form.assertStill(revision, job);
  return { ...result, form: form.read() };
}

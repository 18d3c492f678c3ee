import type { Control } from '@/src/ats/form-adapter';
import { Failure } from '@/src/failure';
import type { Owner } from '../field';
import type { Problem } from '../filler';
import type { LiveForm } from './live-form';
import { perform, type Edit } from './perform';

/** What went wrong with one field, so that work on the others can go on. Only a stop ends it all. */
export async function problemOf(work: () => Promise<unknown>): Promise<Problem | null> {
  try {
    await work();
    return null;
  } catch (error) {
    if (!(error instanceof Failure) || error.code === 'CANCELLED') throw error;
    return { reason: error.message, broken: error.code === 'UPSTREAM_FAILED' };
  }
}

/** Makes one edit on behalf of `owner`. This is the only way in which a field's value is changed. */
export async function makeEdit(
  form: LiveForm,
  control: Control,
  edit: Edit,
  { owner, signal, file }: { owner: Owner | null; signal: AbortSignal; file?: File },
): Promise<Problem | null> {
  const { id, kind, role } = control.question;
  if (kind === 'password' || role === 'consent' || role === 'signature') {
    return { reason: 'Only you can answer this.', broken: false };
  }
  const current = (): Control => form.find(id) ?? control;
  try {
    return await problemOf(() =>
      perform(form.hand(control, signal), control, edit, () => current().driver.read(), file),
    );
  } finally {
    form.observe(current(), owner);
  }
}

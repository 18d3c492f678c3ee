import { db } from '@/src/db/database';
import { today } from '@/src/day';
import { Failure } from '@/src/failure';
import { getJob } from './jobs';
import { impliesApplied } from './status';
/** Reads, changes and writes in one transaction, so that two writers never undo each other. */
export function changeJob(id, change) {
  return db.transaction('rw', db.jobs, async () => {
    const job = { ...change(await getJob(id)), updatedAt: Date.now() };
    await db.jobs.put(job);
    return job;
  });
}
export function withEvent(job, event) {
  const events = [...job.events, { id: crypto.randomUUID(), ...event }];
  return { ...job, events: events.sort((a, b) => a.on.localeCompare(b.on)) };
}
export function withStatus(job, status, author, on = today()) {
  if (status === job.status) return job;
  const notSent = status === 'saved' || status === 'drafting';
  const appliedOn = notSent ? null : (job.appliedOn ?? (impliesApplied(status) ? on : null));
  return withEvent({ ...job, status, statusOn: on, appliedOn }, { on, type: 'status', status, text: '', author });
}
export function updateJob(id, changes, author) {
  const { status, addToNotes, event, on = today(), ...fields } = changes;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return changeJob(id, (stored) => {
    if (author === 'agent' && status && impliesApplied(status) && !stored.appliedOn && !impliesApplied(stored.status)) {
      throw new Failure(
        'NEEDS_PERSON',
        'Only the person can say that they applied. Call lastclick_mark_applied first.',
      );
    }
    let job = { ...stored, ...Object.fromEntries(given) };
    if (addToNotes) job.notes = [job.notes, addToNotes].filter(Boolean).join('\n\n');
    if (status) job = withStatus(job, status, author, on);
    return event ? withEvent(job, { on, type: 'note', text: event, author }) : job;
  });
}
/** Records the person's word that they applied. A job that has got further keeps its status. */
export function markApplied(id, on = today()) {
  return changeJob(id, (job) =>
    job.appliedOn || impliesApplied(job.status)
      ? { ...job, appliedOn: job.appliedOn ?? on }
      : withStatus(job, 'applied', 'person', on),
  );
}
export function markFilled(id, author) {
  return changeJob(id, (stored) => {
    const job = { ...stored, filledAt: Date.now() };
    const noted = job.events.some(({ type, on }) => type === 'filled' && on === today());
    return noted ? job : withEvent(job, { on: today(), type: 'filled', text: '', author });
  });
}
export async function trashJob(id) {
  await changeJob(id, (job) => ({ ...job, deletedAt: Date.now() }));
}
export async function restoreJob(id) {
  await db.jobs.update(id, { deletedAt: null, updatedAt: Date.now() });
}

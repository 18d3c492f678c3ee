import { dequal } from 'dequal';
import { mergeApplications } from '@/src/applications/application';
import { dayOf } from '@/src/day';
import { db } from '@/src/db/database';
import { TABLE_NAMES } from '@/src/db/tables';
import { Failure } from '@/src/failure';
import { bothLists, bothTexts, isBlank, isObject } from '@/src/records/merge';
import { repointed, type Moves } from '@/src/records/repoint';
import type { Job, JobEvent } from './job';
import { descriptionOf, getJob } from './jobs';
import { isEnded, isForward } from './status';

/** Fields that have a rule of their own below, or whose value would tell a reader nothing. */
const UNREMARKED = /^(id|author|status|statusOn|appliedOn|notes|applyUrl|snoozedUntil)$|At$|Id$/;

const inWords = (name: string): string => name.replace(/On$/, '').replace(/[A-Z]/g, ' $&').toLowerCase();

const asText = (value: unknown): string =>
  isObject(value) ? Object.values(value).filter(Boolean).map(asText).join(' ') : String(value);

/** A job has room for one title or next step, so the other's goes on the timeline. Its id makes a repeat harmless. */
function displacedValues(merged: Job, other: Job): JobEvent[] {
  const displaced = Object.entries(other).filter(
    ([name, value]) =>
      !UNREMARKED.test(name) && !isBlank(value) && !Array.isArray(value) && !dequal(value, merged[name as keyof Job]),
  );
  if (!displaced.length) return [];
  const values = displaced.map(([name, value]) => `${inWords(name)}: ${asText(value)}`).join('; ');
  const text = `Merged with a copy that had ${values}`;
  const id = `merged~${other.id}~${other.updatedAt}`;
  return [{ id, on: dayOf(other.updatedAt), type: 'note', text, author: other.author }];
}

function bothTimelines(first: JobEvent[], second: JobEvent[]): JobEvent[] {
  const held = new Set(first.map(({ id }) => id));
  const added = second.filter(({ id }) => !held.has(id));
  return added.length ? [...first, ...added].sort((a, b) => a.on.localeCompare(b.on)) : first;
}

/** Of two endings, the later one stands. */
const isAhead = (other: Job, lead: Job): boolean =>
  isEnded(lead.status) && isEnded(other.status) ? other.statusOn > lead.statusOn : isForward(lead.status, other.status);

function eitherValue(lead: unknown, other: unknown): unknown {
  if (Array.isArray(lead) && Array.isArray(other)) return bothLists(lead, other);
  return isBlank(lead) && (lead === undefined || !isBlank(other)) ? other : lead;
}

/**
 * One job that holds all of both. The lead gives the id, the place in or out of the trash, and any single value that
 * both have.
 */
export function combineJobs(lead: Job, other: Job): Job {
  const fields = Object.entries(other).map(([name, value]) => [name, eitherValue(lead[name as keyof Job], value)]);
  const { status, statusOn } = isAhead(other, lead) ? other : lead;
  const merged: Job = {
    ...lead,
    ...Object.fromEntries(fields),
    status,
    statusOn,
    author: other.author === 'person' ? 'person' : lead.author,
    createdAt: Math.min(lead.createdAt, other.createdAt),
    updatedAt: Math.max(lead.updatedAt, other.updatedAt),
    deletedAt: lead.deletedAt,
    appliedOn: [lead.appliedOn, other.appliedOn].filter(Boolean).sort()[0] ?? null,
    filledAt: (other.filledAt ?? 0) > (lead.filledAt ?? 0) ? other.filledAt : lead.filledAt,
    notes: bothTexts(lead.notes, other.notes),
  };
  return { ...merged, events: bothTimelines(lead.events, [...other.events, ...displacedValues(merged, other)]) };
}

async function repointStored(moves: Moves): Promise<void> {
  // These hold most of the bytes and no references.
  for (const name of TABLE_NAMES.filter((each) => !['fileContents', 'descriptions', 'attachments'].includes(each))) {
    const table = db.table<object>(name);
    const rows = await table.toArray();
    await table.bulkPut(rows.map((row) => repointed(row, moves)).filter((row, index) => row !== rows[index]));
  }
}

async function moveApplication(fromId: string, toId: string): Promise<void> {
  const [moved, kept] = await db.applications.bulkGet([fromId, toId]);
  if (!moved) return;
  await db.applications.delete(fromId);
  await db.applications.put({ ...(kept ? mergeApplications(kept, moved) : moved), id: toId });
}

/** Makes two jobs one. Either's link leads to it, and whatever belonged to the other now belongs to it. */
export async function mergeJobs(keepId: string, otherId: string): Promise<Job> {
  if (keepId === otherId) throw new Failure('INVALID_INPUT', 'Choose two different jobs to merge.');
  return db.transaction('rw', TABLE_NAMES, async () => {
    const job = { ...combineJobs(await getJob(keepId), await getJob(otherId)), updatedAt: Date.now() };
    const text = bothTexts(await descriptionOf(keepId), await descriptionOf(otherId));
    // The other goes first, because no two jobs may hold one key.
    await db.jobs.delete(otherId);
    await db.jobs.put(job);
    await db.descriptions.delete(otherId);
    if (text) await db.descriptions.put({ id: keepId, text });
    await moveApplication(otherId, keepId);
    await repointStored(new Map([[otherId, keepId]]));
    return job;
  });
}

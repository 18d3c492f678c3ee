import { db } from '@/src/db/database';
import { Failure } from '@/src/failure';
import { saveJob, type JobDetails } from '@/src/pipeline/save-job';
import { jobIdsOf } from './job-links';
import { KINDS, type RecordKind, type RecordOf } from './kinds';
import { getRecord, saveRecord, type RecordEdit } from './records';
import type { Author } from './stored';

/** Saves a record for a job, given by its id or by details that need not be tracked yet. Both are stored, or neither. */
export function saveWithJob<Kind extends RecordKind>(
  kind: Kind,
  edit: RecordEdit<Kind>,
  job: string | JobDetails,
  author: Author,
): Promise<RecordOf[Kind]> {
  return db.transaction('rw', db.tables, async () => {
    const { shape } = KINDS[kind].fields;
    if (!shape.jobId && !shape.jobIds) throw new Failure('INVALID_INPUT', `A ${kind} has no job. Leave it out.`);
    const jobId = typeof job === 'string' ? job : (await saveJob(job, author)).job.id;
    const held = edit.id ? jobIdsOf(await getRecord(kind, edit.id)) : [];
    const link = shape.jobId ? { jobId } : { jobIds: [...new Set([...held, jobId])] };
    return saveRecord(kind, { ...edit, fields: { ...edit.fields, ...link } }, author);
  });
}

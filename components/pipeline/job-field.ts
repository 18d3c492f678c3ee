import type { Job } from '@/src/pipeline/job';
import { getJob } from '@/src/pipeline/jobs';
import { updateJob, type JobChanges } from '@/src/pipeline/update-job';
import type { StoredText } from '../hooks/autosaver';
import { asText } from '../records/record-field';

/** One field of a job, for the saved fields. */
export function jobField(
  job: Job,
  name: keyof JobChanges & keyof Job,
  parse: (text: string) => unknown = String,
): StoredText {
  const { id } = job;
  return {
    id: `job/${id}/${name}`,
    value: asText(job[name]),
    read: async () => asText((await getJob(id))[name]),
    write: (text) => updateJob(id, { [name]: parse(text) }, 'person'),
  };
}

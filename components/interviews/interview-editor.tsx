import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { calendarFile } from '@/src/interviews/calendar';
import { INTERVIEW_TYPE_NAMES, localZone, type Interview } from '@/src/interviews/interview';
import { startOf } from '@/src/interviews/time';
import { listJobs } from '@/src/pipeline/jobs';
import { useAction } from '../hooks/use-action';
import { JobChoice } from '../records/job-choice';
import { orNull, recordField } from '../records/record-field';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { formatTime, optionsOf } from '../ui/format';
import { SavedSelect, SavedTags, SavedText } from '../ui/saved-fields';

export const STATE_NAMES: Record<Interview['state'], string> = {
  scheduled: 'Scheduled',
  done: 'Done',
  cancelled: 'Cancelled',
};

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')].map((value) => ({
  value,
  label: value.replaceAll('_', ' '),
}));

export function CalendarButton({ records }: { records: Interview[] }): ReactNode {
  const save = useAction(async () => download(await calendarFile(records, await listJobs())));
  if (!records.some(({ start }) => start)) return null;
  return (
    <Button icon={CalendarPlus} pending={save.pending} onClick={() => save.run()}>
      Export to calendar
    </Button>
  );
}

export function InterviewEditor({ record }: { record: Interview }): ReactNode {
  const start = startOf(record);
  const yours = start !== null && record.timeZone !== localZone() && `Your time: ${formatTime(start)}`;
  const open = /^https?:\/\/\S+$/i.test(record.place) && (
    <a href={record.place} target="_blank" rel="noreferrer">
      Open the link
    </a>
  );
  return (
    <div className="columns">
      <JobChoice stored={recordField('interview', record, 'jobId', orNull)} />
      <SavedSelect
        label="Type"
        options={optionsOf({ ...INTERVIEW_TYPE_NAMES, other: 'Other' })}
        stored={recordField('interview', record, 'type')}
      />
      <SavedSelect label="State" options={optionsOf(STATE_NAMES)} stored={recordField('interview', record, 'state')} />
      <SavedText
        label="Date and time"
        type="datetime-local"
        max="9999-12-31T23:59"
        hint={yours}
        stored={recordField('interview', record, 'start', orNull)}
      />
      <SavedSelect label="Time zone" options={ZONES} stored={recordField('interview', record, 'timeZone')} />
      <SavedText
        label="Minutes"
        type="number"
        min={1}
        stored={{ ...recordField('interview', record, 'minutes', Number), whenLeft: true }}
      />
      <SavedText label="Place or link" full hint={open} stored={recordField('interview', record, 'place')} />
      <SavedTags label="Interviewers" stored={recordField('interview', record, 'interviewers')} />
      <SavedText
        label="Preparation"
        rows={3}
        placeholder="Stories to tell, and questions to ask"
        stored={recordField('interview', record, 'notes')}
      />
      <SavedText
        label="Debrief"
        rows={5}
        placeholder="What did they ask? What went well, and what would you change?"
        stored={recordField('interview', record, 'debrief')}
      />
      <div className="row full">
        <CalendarButton records={[record]} />
      </div>
    </div>
  );
}

import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { Draft } from '@/src/drafts/draft';
import { listJobs } from '@/src/pipeline/jobs';
import { useAutosave } from '../hooks/use-autosave';
import { orNull, recordField } from '../records/record-field';
import { CopyButton } from '../ui/copy-button';
import { TextField } from '../ui/field';
import { counted, dotted, optionsOf } from '../ui/format';
import { Markdown } from '../ui/markdown';
import { SavedSelect, SavedText, saveProblem } from '../ui/saved-fields';
import { Tabs } from '../ui/tabs';
import { DRAFT_TYPE_NAMES } from './draft-types';

function JobChoice({ draft }: { draft: Draft }): ReactNode {
  const jobs = useLiveQuery(() => listJobs());
  if (!jobs) return null;
  const options = jobs.map(({ id, title, company }) => ({ value: id, label: dotted(company, title) }));
  if (draft.jobId && !jobs.some(({ id }) => id === draft.jobId))
    options.push({ value: draft.jobId, label: 'A deleted job' });
  return (
    <SavedSelect
      label="Job"
      options={[{ value: '', label: 'No job' }, ...options]}
      stored={recordField('draft', draft, 'jobId', orNull)}
    />
  );
}

export function DraftEditor({ record }: { record: Draft }): ReactNode {
  const edit = useAutosave(recordField('draft', record, 'text'));
  const { text } = edit;
  const write = (
    <TextField
      label="Text"
      hideLabel
      rows={14}
      placeholder="Plain text or Markdown"
      value={text}
      onChange={edit.change}
      error={saveProblem(edit)}
    />
  );
  return (
    <div className="stack">
      <div className="columns">
        <SavedText label="Title" autoFocus={!record.title} stored={recordField('draft', record, 'title')} />
        <SavedSelect label="Type" options={optionsOf(DRAFT_TYPE_NAMES)} stored={recordField('draft', record, 'type')} />
        <JobChoice draft={record} />
      </div>
      <Tabs
        label="View"
        tabs={[
          { id: 'write', label: 'Write', content: write },
          { id: 'preview', label: 'Preview', content: <Markdown text={text || 'Nothing written yet.'} /> },
        ]}
      />
      <div className="row">
        <span className="muted small grow">
          {dotted(counted(text.match(/\S+/g)?.length ?? 0, 'word'), counted(text.length, 'character'))}
        </span>
        <CopyButton what="text" text={text} />
      </div>
    </div>
  );
}

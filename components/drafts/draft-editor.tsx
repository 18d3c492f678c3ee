import type { ReactNode } from 'react';
import type { Draft } from '@/src/drafts/draft';
import { CheckedEditor } from '../claims/checked-editor';
import { useTrustGate } from '../claims/use-trust-gate';
import { DocumentButton } from '../documents/document-button';
import { useAutosave } from '../hooks/use-autosave';
import { JobChoice } from '../records/job-choice';
import { orNull, recordField } from '../records/record-field';
import { CopyButton } from '../ui/copy-button';
import { counted, dotted, optionsOf } from '../ui/format';
import { Markdown } from '../ui/markdown';
import { SavedSelect, SavedText, saveProblem } from '../ui/saved-fields';
import { Disclosure } from '../ui/section';
import { Tabs } from '../ui/tabs';
import { DraftReview } from '../writing/draft-review';
import { MatchSection } from '../writing/match-section';
import { DRAFT_TYPE_NAMES } from './draft-types';
import { DraftVersions } from './draft-versions';

export function DraftEditor({ record }: { record: Draft }): ReactNode {
  const edit = useAutosave(recordField('draft', record, 'text'));
  const { text } = edit;
  const gate = useTrustGate();
  const write = <CheckedEditor draft={record} text={text} onChange={edit.change} error={saveProblem(edit)} />;
  return (
    <div className="stack">
      <Disclosure key={record.id} title="Title, type and job" startOpen={!record.text}>
        <div className="columns">
          <SavedText label="Title" autoFocus={!record.title} stored={recordField('draft', record, 'title')} />
          <SavedSelect
            label="Type"
            options={optionsOf(DRAFT_TYPE_NAMES)}
            stored={recordField('draft', record, 'type')}
          />
          <JobChoice stored={recordField('draft', record, 'jobId', orNull)} />
        </div>
      </Disclosure>
      <DocumentButton draft={record} />
      <MatchSection draft={record} />
      <Tabs
        label="View"
        tabs={[
          { id: 'write', label: 'Write', content: write },
          { id: 'preview', label: 'Preview', content: <Markdown text={text || 'Nothing written yet.'} /> },
          { id: 'versions', label: 'Versions', content: <DraftVersions draft={record} /> },
        ]}
      />
      <div className="row">
        <span className="muted small grow">
          {dotted(counted(text.match(/\S+/g)?.length ?? 0, 'word'), counted(text.length, 'character'))}
        </span>
        <CopyButton what="text" text={text} allows={() => gate.allows({ id: record.id, text })} />
        {gate.dialog}
      </div>
      <DraftReview type={record.type} text={text} />
    </div>
  );
}

import { Quote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ToneSample } from '@/src/tone/tone';
import type { Route } from '../app/route';
import { recordField } from '../records/record-field';
import { RecordsScreen } from '../records/records-screen';
import type { RecordsView } from '../records/records-view';
import { dotted, optionsOf } from '../ui/format';
import { SavedSelect, SavedText } from '../ui/saved-fields';

const USE_NAMES: Record<ToneSample['use'], string> = {
  any: 'Any writing',
  letter: 'Cover letters',
  answer: 'Answers',
  message: 'Messages',
};

function ToneEditor({ record }: { record: ToneSample }): ReactNode {
  return (
    <div className="columns">
      <SavedText label="Title" autoFocus={!record.title} stored={recordField('tone', record, 'title')} />
      <SavedSelect label="Use for" options={optionsOf(USE_NAMES)} stored={recordField('tone', record, 'use')} />
      <SavedText
        label="Text"
        rows={10}
        placeholder="Paste something that you wrote"
        stored={recordField('tone', record, 'text')}
      />
    </div>
  );
}

const TONE: RecordsView<'tone'> = {
  kind: 'tone',
  screen: 'tone',
  title: 'Tone samples',
  noun: 'sample',
  icon: Quote,
  purpose: 'Keep an email or a letter that sounds like you, so that an agent can write in your voice.',
  nameOf: ({ title }) => title,
  detailOf: ({ use, text }) => <p className="truncate">{dotted(USE_NAMES[use], text.slice(0, 200))}</p>,
  searchTexts: ({ title, text }) => [title, text],
  Editor: ToneEditor,
};

export function ToneScreen({ id }: Route): ReactNode {
  return <RecordsScreen view={TONE} id={id} />;
}

import './answers.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo, type ReactNode } from 'react';
import { suggestFor, type Suggestion } from '@/src/answers/suggest';
import { standingAsked } from '@/src/answers/unsettled';
import type { Field } from '@/src/fill/field';
import { fromPanel } from '@/src/messaging/from-panel';
import { listRecords } from '@/src/records/records';
import { useOpenForm } from '../applications/use-open-form';
import { useAction } from '../hooks/use-action';
import { ProfileFields } from '../profile/profile-fields';
import { STANDING_FIELDS } from '../profile/standing-fields';
import type { TabView } from '../this-job/use-tab-view';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Card, Section } from '../ui/section';
import { useAnswering, type Answering } from './use-answering';

function SuggestionView({
  tabId,
  field,
  suggestion,
}: {
  tabId: number;
  field: Field;
  suggestion: Suggestion;
}): ReactNode {
  const { source, title, value, note } = suggestion;
  const write = useAction(() => fromPanel.send('writeSuggestion', { tabId, field: field.id, value }));
  const origin = title === field.label ? '' : `Your answer to “${title}”.`;
  const text = value.join(', ');
  return (
    <div className="stack tight suggestion">
      <p className="answer-excerpt">{text}</p>
      <p className="muted small">{source === 'story' ? `Your story “${title || 'Untitled'}”` : `${origin} ${note}`}</p>
      <div className="row">
        <Button size="small" pending={write.pending} onClick={() => write.run()}>
          Use this {source}
        </Button>
        <CopyButton what={source} text={text} />
      </div>
    </div>
  );
}

function StandingQuestions({ fields, answering }: { fields: Field[]; answering: Answering }): ReactNode {
  const asked = useMemo(
    () =>
      standingAsked(
        fields.filter(({ value }) => !value.length),
        answering,
      ),
    [fields, answering],
  );
  if (!asked.length) return null;
  return (
    <Section
      title="Answer once for every employer"
      description="Say it here, then press Fill. It is kept in your profile."
    >
      <Card>
        <ProfileFields profile={answering.profile} fields={asked.map((key) => STANDING_FIELDS[key])} />
      </Card>
    </Section>
  );
}

/** What the person could answer the form's empty questions with. */
export function SuggestionsSection(view: TabView): ReactNode {
  const fields = useOpenForm(view);
  const answering = useAnswering(view.posting ?? view.job);
  const stories = useLiveQuery(() => listRecords('story'), []);
  const questions = useMemo(
    () =>
      fields
        .map((field) => ({
          field,
          suggestions: answering && stories ? suggestFor(field, answering.answers, stories, answering) : [],
        }))
        .filter(({ suggestions }) => suggestions.length),
    [fields, answering, stories],
  );
  if (!answering) return null;
  return (
    <>
      <StandingQuestions fields={fields} answering={answering} />
      {questions.length > 0 && (
        <Section title="Suggestions">
          {questions.map(({ field, suggestions }) => (
            <div key={field.id} className="card stack" role="group" aria-label={field.label}>
              <h3>{field.label}</h3>
              {suggestions.map((suggestion) => (
                <SuggestionView key={suggestion.id} tabId={view.tabId} field={field} suggestion={suggestion} />
              ))}
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

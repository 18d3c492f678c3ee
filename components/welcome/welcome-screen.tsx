import { useLiveQuery } from 'dexie-react-hooks';
import { ExternalLink, FlaskConical, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sessionItem } from '@/src/db/session';
import { getProfile } from '@/src/profile/profile';
import { holdsAnything, loadSample } from '@/src/sample/load-sample';
import { PRACTICE_POSTINGS } from '@/src/sample/practice-postings';
import { hrefTo, navigate, type Route } from '../app/route';
import { useAction } from '../hooks/use-action';
import { useSession } from '../hooks/use-session';
import { importFiles } from '../import/hand-over';
import { ChooseResume, type Chosen } from '../resume-import/choose-resume';
import { ReviewPage } from '../resume-import/review-page';
import { Badge } from '../ui/badge';
import { Button, LinkButton } from '../ui/button';
import { List, ListRow } from '../ui/list';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { Section } from '../ui/section';
import { QuestionsPage } from './questions-page';
import { SampleNotice } from './sample-notice';

/** Set by `npm start`, which serves the practice sites. Anywhere else their addresses lead to the real systems. */
const practice = sessionItem('practice', false);

const SYSTEM_NAMES = { greenhouse: 'Greenhouse', lever: 'Lever', ashby: 'Ashby', workday: 'Workday' };

function ProfileStep({ done, onRead }: { done: boolean; onRead: (chosen: Chosen) => void }): ReactNode {
  const started = useLiveQuery(async () => holdsAnything(await getProfile()));
  const load = useAction(loadSample);
  const open = (
    <LinkButton icon={UserRound} href={hrefTo('profile')}>
      {started ? 'Open the profile' : 'Type it in myself'}
    </LinkButton>
  );
  return (
    <Section
      title="1. Tell it about you"
      description="Your résumé is read on this computer. What your profile does not say is left for you, never guessed."
    >
      {done && started ? (
        <Notice tone="success" actions={open}>
          Your profile is ready to fill forms.
        </Notice>
      ) : (
        <ChooseResume onRead={onRead}>
          {open}
          {started === false && (
            <Button icon={FlaskConical} pending={load.pending} onClick={() => load.run()}>
              Load the sample applicant
            </Button>
          )}
        </ChooseResume>
      )}
      <SampleNotice />
    </Section>
  );
}

function PostingStep(): ReactNode {
  const served = useSession(practice);
  return (
    <Section
      title="2. Open a posting"
      description="Any job on Greenhouse, Lever, Ashby or Workday will do. Jobs on other sites can be saved with the toolbar button."
    >
      {served ? (
        <List label="Practice postings">
          {PRACTICE_POSTINGS.map(({ system, company, title, url }) => (
            <ListRow key={url} icon={ExternalLink} href={url} title={title} detail={company}>
              <Badge>{SYSTEM_NAMES[system]}</Badge>
            </ListRow>
          ))}
        </List>
      ) : (
        <p className="muted small">
          To try it on invented employers first, run <code>npm start</code> in Lastclick's folder.
        </p>
      )}
    </Section>
  );
}

export function WelcomeScreen({ id: step }: Route): ReactNode {
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [archive, setArchive] = useState<File>();
  function onSaved(): void {
    setArchive(chosen?.reading.format === 'linkedin' ? chosen.file : undefined);
    setChosen(null);
    navigate('welcome', 'questions');
  }
  if (chosen) return <ReviewPage {...chosen} onSaved={onSaved} onCancel={() => setChosen(null)} />;
  if (step === 'questions') return <QuestionsPage />;
  return (
    <Page
      title="Welcome to Lastclick"
      description="Save postings, fill applications and track your search. There is no account, and your data is stored in this browser."
    >
      <ProfileStep done={step === 'done'} onRead={setChosen} />
      {archive && (
        <Notice
          actions={
            <Button size="small" onClick={() => importFiles([archive])}>
              Review jobs and connections
            </Button>
          }
        >
          Your LinkedIn archive may also hold saved jobs, applications and connections.
        </Notice>
      )}
      <PostingStep />
      <Section
        title="3. Fill, check, and submit it yourself"
        description="Press the toolbar button to open the side panel, then Fill. The panel lists what still needs you. Lastclick never presses Submit."
      >
        <Notice>
          Filling already shares data: sites upload a file as soon as it is attached, and Ashby saves each answer as it
          changes. Nothing is filled until you ask.
        </Notice>
      </Section>
      <Section
        title="Already tracking a search?"
        description="Bring your jobs from Teal, Huntr, Simplify, LinkedIn or a spreadsheet, or everything from another computer."
      >
        <div className="row wrap">
          <LinkButton href={hrefTo('import')}>Import a tracker</LinkButton>
          <LinkButton href={hrefTo('settings')}>Restore a backup</LinkButton>
        </div>
      </Section>
    </Page>
  );
}

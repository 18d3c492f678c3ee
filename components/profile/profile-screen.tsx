import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { getProfile } from '@/src/profile/profile';
import { navigate, type Route } from '../app/route';
import { ExportMenu } from '../resume-import/export-menu';
import { ReadStoredFile } from '../resume-import/read-stored-file';
import { Page } from '../ui/page';
import { Tabs } from '../ui/tabs';
import { SampleNotice } from '../welcome/sample-notice';
import { QuestionsTab } from './questions-tab';
import { BasicsTab } from './basics-tab';
import { EntryList } from './entry-list';
import { CAREER, NOTES } from './lists';

export function ProfileScreen({ id, params }: Route): ReactNode {
  const profile = useLiveQuery(getProfile);
  if (!profile) return null;
  if (id === 'read') return <ReadStoredFile key={params.get('file')} id={params.get('file') ?? ''} />;
  const tabs = [
    { id: 'basics', label: 'Basics', content: <BasicsTab profile={profile} /> },
    {
      id: 'career',
      label: 'Career',
      content: CAREER.map((list) => <EntryList key={list.title} profile={profile} list={list} />),
    },
    { id: 'questions', label: 'Questions', content: <QuestionsTab profile={profile} /> },
    { id: 'notes', label: 'Notes', content: <EntryList profile={profile} list={NOTES} /> },
  ];
  return (
    <Page
      title="Profile"
      description="Saved as you type. What you leave empty stays empty on forms."
      actions={<ExportMenu />}
    >
      <SampleNotice />
      <Tabs
        label="Profile"
        tabs={tabs}
        selected={tabs.find((tab) => tab.id === id)?.id ?? 'basics'}
        onSelect={(tab) => navigate('profile', tab)}
      />
    </Page>
  );
}

import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Route } from '../app/route';
import { RecordsScreen, type RecordsView } from '../records/records-screen';
import { dotted } from '../ui/format';
import { StoryEditor } from './story-editor';

const STORIES: RecordsView<'story'> = {
  kind: 'story',
  screen: 'stories',
  title: 'Stories',
  noun: 'story',
  icon: BookOpen,
  purpose:
    'Write down a time that you made a difference: the situation, your task, what you did and the result. Use it again in essay questions and interviews.',
  nameOf: ({ title }) => title,
  detailOf: ({ tags, result, situation }) => <p className="truncate">{dotted(tags.join(', '), result || situation)}</p>,
  searchTexts: ({ title, situation, task, action, result, tags }) => [title, situation, task, action, result, ...tags],
  Editor: StoryEditor,
};

export function StoriesScreen({ id }: Route): ReactNode {
  return <RecordsScreen view={STORIES} id={id} />;
}

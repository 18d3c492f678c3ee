import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/src/day';
import { byAttention } from '@/src/people/people';
import { hrefTo, type Route } from '../app/route';
import { RecordsScreen } from '../records/records-screen';
import type { RecordsView } from '../records/records-view';
import { LinkButton } from '../ui/button';
import { dotted } from '../ui/format';
import { OUTREACH_NAMES, PersonEditor, RELATIONSHIP_NAMES } from './person-editor';

export const PEOPLE: RecordsView<'person'> = {
  kind: 'person',
  screen: 'people',
  title: 'People',
  noun: 'person',
  icon: Users,
  purpose: 'Add recruiters and friends, or import your LinkedIn connections. Each job then shows who you know there.',
  nameOf: ({ name }) => name,
  detailOf: ({ position, company, relationship, outreach, followUpOn }) =>
    dotted(
      position,
      company,
      relationship !== 'connection' && RELATIONSHIP_NAMES[relationship],
      outreach !== 'none' && OUTREACH_NAMES[outreach],
      followUpOn && `Follow up ${formatDay(followUpOn)}`,
    ),
  searchTexts: ({ name, company, position, email, notes, relationship, outreach }) => [
    name,
    company,
    position,
    email,
    notes,
    RELATIONSHIP_NAMES[relationship],
    outreach === 'none' ? '' : OUTREACH_NAMES[outreach],
  ],
  order: byAttention,
  Actions: () => <LinkButton href={hrefTo('import')}>Import</LinkButton>,
  Editor: PersonEditor,
};

export function PeopleScreen({ id }: Route): ReactNode {
  return <RecordsScreen view={PEOPLE} id={id} />;
}

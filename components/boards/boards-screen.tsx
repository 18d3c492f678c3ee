import './boards.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { use, type ReactNode } from 'react';
import { cache } from '@/src/boards/cache';
import { listFollows } from '@/src/boards/follows';
import { PanelWindow } from '../app/panel-window';
import { hrefTo, type Route } from '../app/route';
import { LinkButton } from '../ui/button';
import { Page } from '../ui/page';
import { CompaniesPage } from './companies-page';
import { SearchView } from './search-view';
import { useOpenBoard } from './use-open-board';

function SearchPage(): ReactNode {
  const tab = useOpenBoard(use(PanelWindow));
  const latest = useLiveQuery(async () => (await cache.searches.orderBy('at').last()) ?? null);
  const follows = useLiveQuery(listFollows);
  return (
    <Page
      title="Find jobs"
      actions={
        <LinkButton size="small" href={hrefTo('boards', 'companies')}>
          Companies{follows?.length ? ` (${follows.length})` : ''}
        </LinkButton>
      }
    >
      {tab && latest !== undefined && follows && <SearchView tab={tab} latest={latest} follows={follows} />}
    </Page>
  );
}

export const BoardsScreen = ({ id }: Route): ReactNode => (id === 'companies' ? <CompaniesPage /> : <SearchPage />);

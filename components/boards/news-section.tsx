import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { cache, type News } from '@/src/boards/cache';
import { checkErrors, listNews } from '@/src/boards/news';
import { hrefTo } from '../app/route';
import { useAction } from '../hooks/use-action';
import { LongList } from '../pipeline/long-list';
import { StatusBadge } from '../pipeline/status-badge';
import type { TodayProps } from '../today/agenda-sections';
import { Button } from '../ui/button';
import { counted } from '../ui/format';
import { ListRow } from '../ui/list';
import { Notice } from '../ui/notice';
import { Section } from '../ui/section';
import { toast } from '../ui/toast';
import { FoundRow } from './found-row';

export function CheckErrors(): ReactNode {
  const failed = useLiveQuery(checkErrors);
  if (!failed?.length) return null;
  return (
    <Notice tone="warning" title={`The daily check could not read ${counted(failed.length, 'board')}`}>
      {failed.map(({ board, message }) => (
        <p key={board} className="board-error">
          {board.replace('https://', '')}: {message}
        </p>
      ))}
    </Notice>
  );
}

function Clear({ label, news }: { label: string; news: News[] }): ReactNode {
  const clear = useAction(async () => {
    await cache.news.bulkDelete(news.map(({ key }) => key));
    toast(`Cleared ${label}`, () => cache.news.bulkPut(news));
  });
  return (
    <Button size="small" variant="ghost" aria-label={`Clear ${label}`} onClick={() => clear.run()}>
      Clear
    </Button>
  );
}

/** What the daily check found. */
export function NewsSection({ tracked }: TodayProps): ReactNode {
  const news = useLiveQuery(listNews) ?? [];
  const matches = news.filter(({ job }) => job);
  const closed = news.filter((item) => item.closed);
  const gone = closed.flatMap((item) => tracked.jobs.find(({ id }) => id === item.closed) ?? []);
  return (
    <>
      {matches.length > 0 && (
        <Section title="New matches" actions={<Clear label="new matches" news={matches} />}>
          <LongList
            label="New matches"
            items={matches}
            row={({ key, job }) => job && <FoundRow key={key} job={job} />}
          />
        </Section>
      )}
      {gone.length > 0 && (
        <Section title="No longer posted" actions={<Clear label="jobs no longer posted" news={closed} />}>
          <LongList
            label="No longer posted"
            items={gone}
            row={(job) => (
              <ListRow key={job.id} title={job.title} detail={job.company} href={hrefTo('pipeline', job.id)}>
                <StatusBadge job={job} />
              </ListRow>
            )}
          />
        </Section>
      )}
      <CheckErrors />
    </>
  );
}

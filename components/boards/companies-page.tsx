import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import type { Follow } from '@/src/boards/follow';
import { follow, listFollows, suggestBoards, unfollow } from '@/src/boards/follows';
import { fromPanel } from '@/src/messaging/from-panel';
import { hrefTo } from '../app/route';
import { useAction } from '../hooks/use-action';
import { LongList } from '../pipeline/long-list';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { counted } from '../ui/format';
import { List, ListRow } from '../ui/list';
import { Page } from '../ui/page';
import { Section } from '../ui/section';
import { toast } from '../ui/toast';
import { DailySection } from './daily-section';

function FollowForm(): ReactNode {
  const [link, setLink] = useState('');
  const add = useAction(
    async () => {
      const { name } = await fromPanel.send('followBoard', { link });
      setLink('');
      toast(`Following ${name}`);
    },
    { inline: true },
  );
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        add.run();
      }}
    >
      <TextField
        label="Link to a board or one of its jobs"
        hint="On Greenhouse, Lever, Ashby, Workday or Recruitee."
        value={link}
        onChange={setLink}
        error={add.error}
      />
      <div>
        <Button type="submit" pending={add.pending}>
          Follow
        </Button>
      </div>
    </form>
  );
}

export function CompaniesPage(): ReactNode {
  const follows = useLiveQuery(listFollows);
  const suggestions = useLiveQuery(suggestBoards);
  const add = useAction(follow);
  const remove = useAction(async (followed: Follow) => toast(`Unfollowed ${followed.name}`, await unfollow(followed)));
  return (
    <Page
      title="Companies"
      description="One search covers every company that you follow."
      back={{ href: hrefTo('boards'), label: 'Find jobs' }}
    >
      <List label="Followed companies">
        {follows?.map((followed) => (
          <ListRow
            key={followed.id}
            title={followed.name}
            href={followed.url}
            detail={followed.url.replace('https://', '')}
          >
            <Button
              size="small"
              variant="ghost"
              aria-label={`Unfollow ${followed.name}`}
              onClick={() => remove.run(followed)}
            >
              Unfollow
            </Button>
          </ListRow>
        ))}
      </List>
      <FollowForm />
      {suggestions && suggestions.length > 0 && (
        <Section title="From your saved jobs">
          <LongList
            label="Suggested companies"
            items={suggestions}
            row={({ url, name, jobs }) => (
              <ListRow key={url} title={name} detail={counted(jobs, 'saved job')}>
                <Button size="small" aria-label={`Follow ${name}`} onClick={() => add.run(url, name)}>
                  Follow
                </Button>
              </ListRow>
            )}
          />
        </Section>
      )}
      <DailySection />
    </Page>
  );
}

import { useState, type ReactNode } from 'react';
import { addLink, linksIn, MOST_LINKS, type LinkResult } from '@/src/pipeline/add-links';
import { hrefTo } from '../app/route';
import { useAction } from '../hooks/use-action';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { counted, dotted } from '../ui/format';
import { List, ListRow } from '../ui/list';
import type { Tone } from '../ui/notice';
import { Progress } from '../ui/progress';

const OUTCOMES: Record<LinkResult['outcome'], { label: string; tone: Tone }> = {
  read: { label: 'Saved', tone: 'success' },
  kept: { label: 'Link only', tone: 'warning' },
  known: { label: 'Already saved', tone: 'neutral' },
  skipped: { label: 'Skipped', tone: 'danger' },
};

function ResultRow({ link, outcome, message, job }: LinkResult): ReactNode {
  return (
    <ListRow
      href={job && hrefTo('pipeline', job.id)}
      title={job ? dotted(job.title, job.company) : link.slice(0, 200)}
      detail={message}
    >
      <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>
    </ListRow>
  );
}

export function PasteLinksDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [total, setTotal] = useState(0);
  const [results, setResults] = useState<LinkResult[]>([]);
  const add = useAction(
    async () => {
      const links = linksIn(text);
      setTotal(links.length);
      // One at a time, so that two links to one job give one job.
      for (const link of links) {
        const result = await addLink(link);
        setResults((earlier) => [...earlier, result]);
      }
    },
    { inline: true },
  );
  const hint = `Up to ${MOST_LINKS}. Greenhouse, Lever, Ashby and Workday postings are fetched and read. Other links are kept as they are.`;
  return (
    <Dialog title="Paste links" onClose={onClose}>
      {!total && <TextField label="Links" rows={5} hint={hint} error={add.error} value={text} onChange={setText} />}
      {total > 0 && (
        <Progress label={`${results.length} of ${counted(total, 'line')} done`} value={results.length} max={total} />
      )}
      <List label="What happened">
        {results.map((result) => (
          <ResultRow key={result.link} {...result} />
        ))}
      </List>
      <div className="row dialog-buttons">
        <Button variant="primary" pending={add.pending} onClick={total ? onClose : () => add.run()}>
          {total ? 'Done' : 'Add'}
        </Button>
      </div>
    </Dialog>
  );
}

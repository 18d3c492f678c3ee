import './boards.css';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { FLAGS, type Found } from '@/src/boards/result';
import { formatDay } from '@/src/day';
import { fromPanel } from '@/src/messaging/from-panel';
import { jobAt } from '@/src/pipeline/jobs';
import { statusName } from '@/src/pipeline/status';
import { hrefTo } from '../app/route';
import { useAction } from '../hooks/use-action';
import { TONES } from '../pipeline/status-badge';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { dotted, formatPay } from '../ui/format';
import { ListRow } from '../ui/list';

const WORKPLACES = { remote: 'Remote', hybrid: 'Hybrid', onsite: 'On-site' };

function Details({ job, showCompany }: { job: Found; showCompany: boolean }): ReactNode {
  const { locations, workplace, pay, postedOn, fit, flags, dealBreakers } = job;
  const places = locations.slice(0, 2).join('; ') + (locations.length > 2 ? ` +${locations.length - 2}` : '');
  const way = workplace && WORKPLACES[workplace];
  return (
    <div className="found-details">
      <p>{dotted(showCompany && job.company, places, way && !places.includes(way) && way)}</p>
      <p>{dotted(pay && formatPay(pay), postedOn && formatDay(postedOn))}</p>
      {fit && (
        <p className="found-reason">
          <strong>Fit {fit.score}.</strong> {fit.reason}
        </p>
      )}
      {flags.length + dealBreakers.length > 0 && (
        <div className="row wrap found-marks">
          {dealBreakers.map(({ kind, severity, reason }) => (
            <Badge key={kind} tone={severity === 'blocks' ? 'danger' : 'warning'}>
              {severity === 'blocks' ? `Deal-breaker: ${reason}` : reason}
            </Badge>
          ))}
          {flags.map((flag) => (
            <Badge key={flag}>{FLAGS[flag]}</Badge>
          ))}
        </div>
      )}
    </div>
  );
}

export function FoundRow({ job, showCompany = true }: { job: Found; showCompany?: boolean }): ReactNode {
  const saved = useLiveQuery(() => jobAt(job.url), [job.url]);
  const save = useAction(() => fromPanel.send('saveFound', { url: job.url }));
  return (
    <ListRow title={job.title} href={job.url} detail={<Details job={job} showCompany={showCompany} />}>
      {saved ? (
        <a className="found-status" href={hrefTo('pipeline', saved.id)}>
          <Badge tone={TONES[saved.status]}>{statusName(saved.status)}</Badge>
        </a>
      ) : (
        <Button size="small" aria-label={`Save ${job.title}`} pending={save.pending} onClick={() => save.run()}>
          Save
        </Button>
      )}
    </ListRow>
  );
}

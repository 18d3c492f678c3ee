import './timeline.css';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDay } from '@/src/day';
import type { Job, JobEvent } from '@/src/pipeline/job';
import { statusName } from '@/src/pipeline/status';
import { changeJob, updateJob, withEvent } from '@/src/pipeline/update-job';
import { useAction } from '../hooks/use-action';
import { Button, IconButton } from '../ui/button';
import { TextField } from '../ui/field';
import { dotted } from '../ui/format';
import { Section } from '../ui/section';
import { toast } from '../ui/toast';

const lineOf = ({ type, status, text }: JobEvent): string =>
  dotted(status && statusName(status), type === 'filled' && 'Form filled', text);

export function Timeline({ job }: { job: Job }): ReactNode {
  const [text, setText] = useState('');
  const add = useAction(async () => {
    await updateJob(job.id, { event: text.trim() }, 'person');
    setText('');
  });
  const remove = useAction(async (event: JobEvent) => {
    await changeJob(job.id, (now) => ({ ...now, events: now.events.filter(({ id }) => id !== event.id) }));
    toast('Removed from the timeline', () => changeJob(job.id, (now) => withEvent(now, event)));
  });
  return (
    <Section title="Timeline">
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          add.run();
        }}
      >
        <div className="grow">
          <TextField label="What happened" hideLabel placeholder="What happened?" value={text} onChange={setText} />
        </div>
        <Button type="submit" disabled={!text.trim()} pending={add.pending}>
          Add
        </Button>
      </form>
      <ol className="timeline">
        {job.events.toReversed().map((event) => (
          <li key={event.id}>
            <div className="grow">
              <p className="lines">{lineOf(event)}</p>
              <p className="muted small">{dotted(formatDay(event.on), event.author === 'agent' && 'by an agent')}</p>
            </div>
            {event.type === 'note' && (
              <IconButton
                size="small"
                icon={X}
                label={`Remove “${event.text.slice(0, 40)}”`}
                onClick={() => remove.run(event)}
              />
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}

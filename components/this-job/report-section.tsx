import './report.css';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { reportNow } from '@/src/applications/report-now';
import { CHECKED, type Owner } from '@/src/fill/field';
import type { FieldReport, Outcome } from '@/src/fill/report';
import { fromPanel } from '@/src/messaging/from-panel';
import { useSeen } from '../applications/use-open-form';
import { useAction } from '../hooks/use-action';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { counted, dotted } from '../ui/format';
import { List, ListRow } from '../ui/list';
import { Notice, type Tone } from '../ui/notice';
import { Disclosure, Section } from '../ui/section';
import { toast } from '../ui/toast';
import type { TabView } from './use-tab-view';

const GROUPS: { title: string; outcomes: Outcome[]; tone: Tone; open: boolean }[] = [
  { title: 'Needs you', outcomes: ['needs_person'], tone: 'warning', open: true },
  { title: 'Failed', outcomes: ['failed'], tone: 'danger', open: true },
  { title: 'Filled', outcomes: ['filled', 'already'], tone: 'success', open: false },
  { title: 'Left as it was', outcomes: ['kept'], tone: 'neutral', open: false },
];

const WRITTEN_BY: Partial<Record<Owner, string>> = {
  site: 'filled by the site',
  person: 'your answer',
  agent: 'written by your agent',
};

const isOpen = ({ outcome }: FieldReport): boolean => outcome === 'needs_person' || outcome === 'failed';

function FieldRow({ field, onPress }: { field: FieldReport; onPress: () => void }): ReactNode {
  const { label, required, reason, kind, value } = field;
  const open = isOpen(field);
  const held = kind === 'checkbox' && value[0] === CHECKED ? 'Ticked' : value.join(', ');
  const detail = open || !held ? reason : dotted(held, field.owner && WRITTEN_BY[field.owner]);
  return (
    <ListRow
      title={<span className="report-text">{label || 'Unlabelled field'}</span>}
      detail={<span className="report-text">{detail}</span>}
      onPress={onPress}
    >
      {open && required && <Badge tone="warning">Required</Badge>}
    </ListRow>
  );
}

export function ReportSection(view: TabView): ReactNode {
  const { tabId, frame, job } = view;
  const { lastFill, filling } = view.state;
  const seen = useSeen(view);
  const point = useAction((field: string) => fromPanel.send('pointAtField', { tabId, field }));
  const replace = useAction(() => fromPanel.send('fillTab', { tabId, replaceSiteValues: true }));
  const undo = useAction(async () => {
    const { undone, kept } = await fromPanel.send('undoFill', { tabId });
    const reasons = [...new Set(kept.map(({ reason }) => reason))].join(' ');
    toast(`Took back ${counted(undone.length, 'field')}.${kept.length ? ` ${kept.length} stayed. ${reasons}` : ''}`);
  });
  if (!lastFill || lastFill.documentId !== frame?.documentId || frame.kind === 'confirmation') return null;
  const { step } = lastFill.report;
  if (lastFill.jobId !== (job?.id ?? null) || step !== frame.step) return null;

  const fields = seen && seen.at > lastFill.at ? reportNow(lastFill.report, seen.fields) : lastFill.report.fields;
  const answered = fields.filter((field) => !isOpen(field) && field.value.length).length;
  const bySite = fields.filter(({ owner, outcome }) => owner === 'site' && outcome === 'kept').length;
  return (
    <Section
      title={dotted('Fill report', step)}
      description={
        fields.length
          ? `${answered} of ${counted(fields.length, 'field')} answered. Press one to go to it.`
          : 'There is nothing to fill here.'
      }
      actions={
        <Button size="small" icon={Undo2} disabled={filling} pending={undo.pending} onClick={() => undo.run()}>
          Undo fill
        </Button>
      }
    >
      {bySite > 0 && (
        <Notice
          actions={
            <Button size="small" pending={replace.pending} onClick={() => replace.run()}>
              Replace with my profile
            </Button>
          }
        >
          The site filled in {counted(bySite, 'field')} itself.
        </Notice>
      )}
      {GROUPS.map(({ title, outcomes, tone, open }) => {
        const members = fields.filter(({ outcome }) => outcomes.includes(outcome));
        if (open) members.sort((a, b) => Number(b.required) - Number(a.required));
        return (
          members.length > 0 && (
            <Disclosure
              key={title}
              startOpen={open}
              title={
                <>
                  {title} <Badge tone={tone}>{members.length}</Badge>
                </>
              }
            >
              <List label={title}>
                {members.map((field) => (
                  <FieldRow key={field.id} field={field} onPress={() => point.run(field.id)} />
                ))}
              </List>
            </Disclosure>
          )
        );
      })}
    </Section>
  );
}

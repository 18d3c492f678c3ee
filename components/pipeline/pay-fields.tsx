import './pay-fields.css';
import type { ReactNode } from 'react';
import { Failure } from '@/src/failure';
import type { Job } from '@/src/pipeline/job';
import { getJob } from '@/src/pipeline/jobs';
import { updateJob } from '@/src/pipeline/update-job';
import type { Pay, PayPeriod } from '@/src/posting/posting';
import { useAutosave } from '../hooks/use-autosave';
import { parseAmount } from '../profile/codecs';
import { NOT_SET } from '../profile/profile-fields';
import { CURRENCIES, PERIODS } from '../profile/salary-fields';
import { SelectField, TextField } from '../ui/field';
import { saveProblem } from '../ui/saved-fields';

/** The four parts are one saved value, with one part on each line. */
const asLines = ({ pay }: Job): string => [pay?.min, pay?.max, pay?.currency, pay?.period].join('\n');

function asBound(text = ''): number | null {
  const amount = parseAmount(text);
  if (text.trim() && !amount) throw new Failure('INVALID_INPUT', 'Use plain digits, such as 85000 or 42.50.');
  return amount ?? null;
}

function asPay(lines: string): Pay | null {
  const [from, to, currency, period] = lines.split('\n');
  const [min, max] = [asBound(from), asBound(to)];
  if (min && max && min > max) throw new Failure('INVALID_INPUT', 'The range ends below its start.');
  return min || max ? { min, max, currency: currency || null, period: (period as PayPeriod) || null } : null;
}

export function PayFields({ job }: { job: Job }): ReactNode {
  const edit = useAutosave({
    id: `job/${job.id}/pay`,
    value: asLines(job),
    read: async () => asLines(await getJob(job.id)),
    write: (lines) => updateJob(job.id, { pay: asPay(lines) }, 'person'),
    whenLeft: true,
  });
  const parts = edit.text.split('\n');
  const bound = (index: number): { value: string; onChange: (text: string) => void } => ({
    value: parts[index] ?? '',
    onChange: (text) => edit.change(parts.with(index, text).join('\n')),
  });
  return (
    <div className="stack tight" onBlur={edit.flush}>
      <div className="pay-fields">
        <TextField label="Pay from" inputMode="decimal" {...bound(0)} />
        <TextField label="Pay to" inputMode="decimal" {...bound(1)} />
        <SelectField label="Currency" options={[NOT_SET, ...CURRENCIES]} {...bound(2)} />
        <SelectField label="Period" options={[NOT_SET, ...PERIODS]} {...bound(3)} />
      </div>
      <div className="field-error" role="alert">
        {saveProblem(edit)}
      </div>
    </div>
  );
}

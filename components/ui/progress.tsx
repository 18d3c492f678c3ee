import './progress.css';
import type { ReactNode } from 'react';

/** With no `value` it says only that work is going on. */
export function Progress({ label, value, max }: { label: string; value?: number; max?: number }): ReactNode {
  return (
    <div className="stack tight" role="status">
      <span className="muted small">{label}</span>
      <progress className="progress" aria-label={label} value={value} max={max} />
    </div>
  );
}

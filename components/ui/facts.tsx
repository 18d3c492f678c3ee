import './facts.css';
import { Fragment, type ReactNode } from 'react';

export interface Fact {
  label: string;
  value: ReactNode;
}

/** Labelled values in two columns. Those with no value are left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const known = facts.filter(({ value }) => value || value === 0);
  if (!known.length) return null;
  return (
    <dl className="facts">
      {known.map(({ label, value }, index) => (
        <Fragment key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

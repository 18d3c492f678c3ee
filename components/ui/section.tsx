import './section.css';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <section className="section stack" aria-label={title}>
      <div className="stack tight">
        <div className="row wrap">
          <h2 className="section-title">{title}</h2>
          {actions}
        </div>
        {description && <p className="muted">{description}</p>}
      </div>
      {children}
    </section>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className="card stack">{children}</div>;
}

interface DisclosureProps {
  title: ReactNode;
  startOpen?: boolean;
  children: ReactNode;
}

/** What is inside renders only while it is open. */
export function Disclosure({ title, startOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="row">
        <ChevronRight />
        {title}
      </summary>
      {open && <div className="disclosure-body stack">{children}</div>}
    </details>
  );
}

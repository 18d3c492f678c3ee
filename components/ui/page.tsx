import './page.css';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';

export interface PageProps {
  title: string;
  description?: ReactNode;
  /** The list that this page belongs to. */
  back?: { href: string; label: string };
  actions?: ReactNode;
  /** Uses the whole window, for a board or a table. */
  wide?: boolean;
  children?: ReactNode;
}

/** The frame of every screen. It is a CSS container, so use `@container` and not `@media` for what is inside. */
export function Page({ title, description, back, actions, wide, children }: PageProps): ReactNode {
  return (
    <div className={wide ? 'page page-wide' : 'page'}>
      <header className="stack tight">
        {back && (
          <a className="page-back" href={back.href}>
            <ChevronLeft />
            {back.label}
          </a>
        )}
        <div className="row wrap page-head">
          <h1 className="page-title">{title}</h1>
          {actions && <div className="row wrap">{actions}</div>}
        </div>
        {description && <div className="muted">{description}</div>}
      </header>
      {children}
    </div>
  );
}

import './notice.css';
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A message that stays in the flow of the page. A `danger` one is announced at once. */
export function Notice({
  tone = 'neutral',
  icon: Icon = ICONS[tone],
  title,
  actions,
  children,
}: NoticeProps): ReactNode {
  return (
    <div className={`notice tone-${tone}`} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div className="notice-body grow">
        <div className="stack tight notice-text">
          {title && <strong>{title}</strong>}
          {children && <div>{children}</div>}
        </div>
        {actions && <div className="row wrap notice-actions">{actions}</div>}
      </div>
    </div>
  );
}

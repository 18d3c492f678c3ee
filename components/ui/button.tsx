import './button.css';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows progress and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  pending?: boolean;
}

export const buttonClass = ({ variant = 'secondary', size = 'medium' }: Look, more = ''): string =>
  `button button-${variant} button-${size} ${more}`;

export function Button({
  variant,
  size,
  icon: Icon,
  pending,
  className,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size }, className)}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {pending ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: Omit<ButtonProps, 'children'> & { label: string; icon: LucideIcon }): ReactNode {
  return <Button variant="ghost" className="button-icon" aria-label={label} title={label} {...rest} />;
}

/** A link that looks like a button. A web address opens in a new tab. */
export function LinkButton({ variant, size, icon: Icon, children, ...rest }: Look & ComponentProps<'a'>): ReactNode {
  const outward = rest.href?.startsWith('http') && { target: '_blank', rel: 'noreferrer' };
  return (
    <a className={buttonClass({ variant, size })} {...outward} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

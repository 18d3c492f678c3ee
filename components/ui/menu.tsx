import './menu.css';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { buttonClass } from './button';

export interface MenuAction {
  label: string;
  icon: LucideIcon;
  run: () => void;
  danger?: boolean;
}

/** A "…" button with the rarer actions on something. An action that is `false` is left out. */
export function Menu({ label, actions }: { label: string; actions: (MenuAction | false)[] }): ReactNode {
  return (
    <MenuTrigger>
      <Button className={buttonClass({ variant: 'ghost' }, 'button-icon')} aria-label={label}>
        <Ellipsis />
      </Button>
      <Popover placement="bottom end" offset={4} className="menu">
        <AriaMenu>
          {actions
            .filter((action) => action !== false)
            .map(({ label, icon: Icon, run, danger }) => (
              <MenuItem
                key={label}
                textValue={label}
                className={danger ? 'menu-item menu-danger' : 'menu-item'}
                onAction={() => run()}
              >
                <Icon />
                {label}
              </MenuItem>
            ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

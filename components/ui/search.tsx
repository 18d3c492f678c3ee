import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { TextField } from './field';

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (query: string) => void;
}): ReactNode {
  return <TextField type="search" hideLabel label={label} placeholder={label} value={value} onChange={onChange} />;
}

export function NoMatches({ onClear }: { onClear: () => void }): ReactNode {
  return <EmptyState icon={SearchX} title="Nothing matches" actions={<Button onClick={onClear}>Show all</Button>} />;
}

import { FileOutput } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Draft } from '@/src/drafts/draft';
import { Button } from '../ui/button';
import { onDemand } from '../ui/on-demand';

const DocumentDialog = onDemand(async () => (await import('./document-dialog')).DocumentDialog);

export function DocumentButton({ draft }: { draft: Draft }): ReactNode {
  const [open, setOpen] = useState(false);
  if (draft.type !== 'resume' && draft.type !== 'letter') return null;
  return (
    <div className="row">
      <Button variant="primary" icon={FileOutput} onClick={() => setOpen(true)}>
        Export or attach
      </Button>
      {open && <DocumentDialog draft={draft} onClose={() => setOpen(false)} />}
    </div>
  );
}

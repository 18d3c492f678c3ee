import { useEffect, useRef, type ReactNode } from 'react';
import type { Imported } from '@/src/import/run-import';
import { undoImport } from '@/src/import/undo-import';
import { hrefTo } from '../app/route';
import { useAction } from '../hooks/use-action';
import { Button, LinkButton } from '../ui/button';
import { counted, dotted } from '../ui/format';
import { Notice } from '../ui/notice';
import { toast } from '../ui/toast';
import { summaryOf } from './summary';

export function ImportResult({ imported, onUndone }: { imported: Imported; onUndone: () => void }): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.focus(), []);
  const undo = useAction(async () => {
    const kept = await undoImport(imported);
    toast(kept ? `Import undone, except for ${kept} that you have worked on since.` : 'Import undone.');
    onUndone();
  });
  const unread = imported.lines.flat().filter(({ outcome }) => outcome === 'unread').length;
  return (
    <section ref={section} tabIndex={-1} aria-label="Last import">
      <Notice
        tone="success"
        title="Imported"
        actions={
          <>
            {imported.jobs.length > 0 && <LinkButton href={hrefTo('pipeline')}>Open the pipeline</LinkButton>}
            {imported.people.length > 0 && <LinkButton href={hrefTo('people')}>Open people</LinkButton>}
            <Button pending={undo.pending} onClick={() => undo.run()}>
              Undo import
            </Button>
          </>
        }
      >
        {dotted(summaryOf(imported) || 'Nothing new', unread > 0 && `${counted(unread, 'row')} not read`)}
      </Notice>
    </section>
  );
}

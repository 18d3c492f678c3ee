import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { fromPanel } from '@/src/messaging/from-panel';
import { isFresh } from '@/src/trust/keys';
import { grants, type Grant } from '@/src/trust/state';
import { ClientList, usePairedClients } from '../bridge/client-list';
import { useAction } from '../hooks/use-action';
import { useSession } from '../hooks/use-session';
import { Button } from '../ui/button';
import { dotted, formatTime } from '../ui/format';
import { List, ListRow } from '../ui/list';
import { Section } from '../ui/section';

const SCOPES: Record<Grant['scope'], string> = {
  document: 'One page',
  tab: 'One tab',
  systems: 'All tabs on the four systems',
};

export function GrantsSection(): ReactNode {
  const live = useSession(grants)?.filter(isFresh);
  const revoke = useAction((id?: string) => fromPanel.send('revoke', { id }));
  const clients = usePairedClients();
  if (!live || !clients) return null;
  return (
    <Section
      title="Access"
      description={
        live.length
          ? 'A key ends after an hour unused, or when you revoke it.'
          : !clients.length && 'No agent has access now.'
      }
      actions={
        live.length > 1 && (
          <Button size="small" variant="danger" onClick={() => revoke.run()}>
            Revoke all
          </Button>
        )
      }
    >
      <List label="Keys">
        {live.map(({ id, origin, purpose, scope, usedAt }) => (
          <ListRow
            key={id}
            icon={KeyRound}
            title={new URL(origin).host}
            detail={dotted(`“${purpose}”`, SCOPES[scope], `Last used ${formatTime(usedAt)}`)}
          >
            <Button size="small" variant="danger" onClick={() => revoke.run(id)}>
              Revoke
            </Button>
          </ListRow>
        ))}
      </List>
      <ClientList />
    </Section>
  );
}

import { useCallback, type ReactNode } from 'react';
import { errorBody } from '@/src/failure';
import { openFile } from '@/src/files/files';
import { hrefTo, navigate } from '../app/route';
import { useLoaded } from '../hooks/use-loaded';
import { LinkButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { Progress } from '../ui/progress';
import { readGiven } from './read-given';
import { ReviewPage } from './review-page';

export function ReadStoredFile({ id }: { id: string }): ReactNode {
  const outcome = useLoaded(
    useCallback(
      () =>
        openFile(id)
          .then(readGiven)
          .catch((error: unknown) => errorBody(error).message),
      [id],
    ),
  );
  if (typeof outcome === 'object') {
    return (
      <ReviewPage
        reading={outcome}
        onSaved={() => navigate('profile', 'career')}
        onCancel={() => navigate('profile')}
      />
    );
  }
  const otherWay = (
    <LinkButton size="small" href={hrefTo('welcome')}>
      Read another file or text
    </LinkButton>
  );
  return (
    <Page title="Read into profile" back={{ href: hrefTo('profile'), label: 'Profile' }}>
      {outcome ? (
        <Notice tone="danger" actions={otherWay}>
          {outcome}
        </Notice>
      ) : (
        <Progress label="Reading…" />
      )}
    </Page>
  );
}

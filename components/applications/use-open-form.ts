import { useEffect, useMemo } from 'react';
import { applyingIn } from '@/src/applications/applying';
import type { Field } from '@/src/fill/field';
import { fromPanel } from '@/src/messaging/from-panel';
import { useSession } from '../hooks/use-session';
import type { TabView } from '../this-job/use-tab-view';

const NONE: Field[] = [];

/** The fields of the form that the tab shows, with what they hold now. */
export function useOpenForm({ tabId, frame }: TabView): Field[] {
  const seen = useSession(useMemo(() => applyingIn(tabId), [tabId]))?.seen;
  const documentId = frame?.kind === 'form' ? frame.documentId : null;
  useEffect(() => {
    // A form that has gone meanwhile needs no watching.
    if (documentId) fromPanel.send('watchForm', { tabId }).catch(() => undefined);
  }, [tabId, documentId]);
  return seen && seen.documentId === documentId && seen.step === frame?.step ? seen.fields : NONE;
}

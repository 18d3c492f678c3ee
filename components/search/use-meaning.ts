import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import { getConnection } from '@/src/models/connection';
import { searchFused, type FusedSearch } from '@/src/search/fused-search';
import { useAction } from '../hooks/use-action';

/** Search by meaning costs tokens, so it runs on a press and not as one types. */
export function useMeaning(query: string): { on: boolean; found?: FusedSearch; pending: boolean; run: () => void } {
  const on = Boolean(useLiveQuery(getConnection)?.embeddingModel);
  const [last, setLast] = useState<FusedSearch & { query: string }>();
  const { run, pending } = useAction(async () => setLast({ query, ...(await searchFused(query)) }));
  return { on, found: last?.query === query ? last : undefined, pending, run };
}

import type { PracticeSite } from './site';

export const PRACTICE_SITES: PracticeSite[] = [];

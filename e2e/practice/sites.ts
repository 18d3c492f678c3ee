import type { PracticeSite } from './site';
import { workdayPractice } from './workday/site';

export const PRACTICE_SITES: PracticeSite[] = [workdayPractice];

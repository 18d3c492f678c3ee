import type { FormAdapter } from './form-adapter';
import type { System } from './hosts';
import { workdayForm } from './workday/form';

export const FORMS: Partial<Record<System, FormAdapter>> = { workday: workdayForm };

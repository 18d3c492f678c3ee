import type { FormAdapter } from './form-adapter';
import type { System } from './hosts';

export const FORMS: Partial<Record<System, FormAdapter>> = {};

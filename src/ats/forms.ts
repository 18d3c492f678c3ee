import { ashbyForm } from './ashby/form';
import type { FormAdapter } from './form-adapter';
import { greenhouseForm } from './greenhouse/form';
import type { System } from './hosts';
import { leverForm } from './lever/form';
import { workdayForm } from './workday/form';

export const FORMS: Record<System, FormAdapter> = {
  greenhouse: greenhouseForm,
  lever: leverForm,
  ashby: ashbyForm,
  workday: workdayForm,
};

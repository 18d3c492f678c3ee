import type { PageKind } from '@/src/ats/site';
import type { Field } from '@/src/fill/field';

/** A form as the page's watcher saw it at one moment. */
export interface Sighting {
  url: string;
  kind: PageKind;
  step: string | null;
  fields: Field[];
  /** Fields that the person has emptied since the sighting before. */
  cleared: string[];
}

import type { Wanted } from './wanted';

/** The one option that clearly is what is wanted, or null. */
export function pickOption(wanted: Wanted, options: string[]): string | null {
  return options.find((option) => option === wanted.text) ?? null;
}

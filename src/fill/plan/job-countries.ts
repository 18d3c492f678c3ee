import { allPlaced, countriesOf } from '@/src/places/countries-of';
import type { PlanContext } from './context';

/** Every country that the job may be in, or none if that is unclear. */
export function jobCountries({ countries, locations }: Pick<PlanContext['job'], 'countries' | 'locations'>): string[] {
  const isWhole = allPlaced(locations) || countries.length >= locations.length;
  return isWhole ? [...new Set([...countries, ...countriesOf(locations)])] : [];
}

import { cityNames } from '@/src/places/cities';
import { countryCode, countryNames } from '@/src/places/countries';
import { regionNames } from '@/src/places/regions';
import type { Profile } from '@/src/profile/schema';

/** Where the applicant lives, by every name that each part goes by. A part that is unknown has no names. */
export interface Home {
  country?: string;
  countries: string[];
  regions: string[];
  cities: string[];
}

export function homeOf({ basics }: Profile): Home {
  const { city, region, countryCode: code } = basics?.location ?? {};
  const country = countryCode(code ?? '');
  return {
    country,
    countries: countryNames(country ?? ''),
    regions: region?.trim() ? regionNames(region.trim(), country) : [],
    cities: city?.trim() ? cityNames(city.trim(), country) : [],
  };
}

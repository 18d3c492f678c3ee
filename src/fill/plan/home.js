import { cityNames } from '@/src/places/cities';
import { countryCode, countryNames } from '@/src/places/countries';
import { regionNames } from '@/src/places/regions';
export function homeOf({ basics }) {
    const { city, region, countryCode: code } = basics?.location ?? {};
    const country = countryCode(code ?? '');
    return {
        country,
        countries: countryNames(country ?? ''),
        regions: region?.trim() ? regionNames(region.trim(), country) : [],
        cities: city?.trim() ? cityNames(city.trim(), country) : [],
    };
}

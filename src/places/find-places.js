import { fold } from '@/src/text/fold';
import { cityByName } from './cities';
import { AREAS, countryByName, NATIONALITIES } from './countries';
import { regionByName } from './regions';
const LONGEST_NAME = 8;
const BY_AREA = new Map(AREAS.flatMap(([names, codes]) => names.split('|').map((name) => [fold(name), codes])));
const BY_NATIONALITY = new Map(Object.entries(NATIONALITIES).map(([name, code]) => [fold(name), code]));
/** Ordinary words, unless written in capitals. */
const ALSO_WORDS = new Set(['us', 'eu', 'la', 'dach', 'amer']);
const BEFORE_PRONOUN = /^(tell|let|with|for|join|joining|about|to|help|give|contact|like|require|need)$/;
const OF_A_NATION = /^(citizens?|citizenship|nationals?|nationality|passport|permanent|resident|work|visa)$/;
function lookUp(name, next) {
    const [area, city, region] = [BY_AREA.get(name), cityByName(name), regionByName(name)];
    const country = countryByName(name) ?? (OF_A_NATION.test(next) ? BY_NATIONALITY.get(name) : undefined);
    if (area)
        return { kind: 'area', name, countries: area };
    if (country && region)
        return { kind: 'region', name, countries: [] };
    if (country)
        return { kind: 'country', name, countries: [country] };
    const known = city ?? region;
    return known && { kind: city ? 'city' : 'region', name: fold(known.names[0] ?? name), countries: [known.country] };
}
/** The places that a text names, in order, and its other words, folded. */
export function findPlaces(text) {
    const words = fold(text).split(' ');
    const capitals = new Set(text.replaceAll('.', '').match(/\b[A-Z]{2,4}\b/g));
    const shouted = text === text.toUpperCase();
    const isPlainWord = (word, before = '') => {
        if (!ALSO_WORDS.has(word) || (before === 'the' && word !== 'la'))
            return false;
        const pronoun = word === 'us' && BEFORE_PRONOUN.test(before) && (shouted || /\bus\b/.test(text));
        return pronoun || !capitals.has(word.toUpperCase());
    };
    const places = [];
    const rest = [];
    for (let at = 0; at < words.length;) {
        let place;
        let length = Math.min(LONGEST_NAME, words.length - at) + 1;
        while (!place && --length > 0) {
            const name = words.slice(at, at + length).join(' ');
            if (!isPlainWord(name, words[at - 1]))
                place = lookUp(name, words[at + length] ?? '');
        }
        if (place)
            places.push(place);
        else
            rest.push(words[at] ?? '');
        at += Math.max(length, 1);
    }
    return { places, rest: rest.join(' ') };
}
/** The countries that a sentence names, itself or by a city, region or union of theirs. */
export function countriesNamed(text) {
    return [...new Set(findPlaces(text).places.flatMap((place) => place.countries))];
}

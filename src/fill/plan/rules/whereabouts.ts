import { findPlaces, type Place } from '@/src/places/find-places';
import { fold } from '@/src/text/fold';
import { only } from '../../match/options';
import { asList, type Rule } from '../answer';
import { homeOf, type Home } from '../home';
import { jobCountries } from '../job-countries';
import { means, onlyWords, phrase } from '../meaning';
import { any, type Truth } from '../truth';
import { NEGATION, readOption, yesNo } from '../yes-no';

const LIVES = phrase('located|based|live|living|reside|residing|resident|local');
const MOVES = phrase(
  '(willing|open|able|ready|prepared|happy|looking|planning)( and able)? (to|for) (relocat\\w+|move|moving)|consider (relocating|relocation|moving)',
  'umzugsbereit\\w*|bereit .*umzuziehen|prete? a demenager|dispuest[oa] a (mudarte|mudarse|reubicarte)|dispost[oa] a (se )?mudar',
);
const AROUND = 'currently presently already now physically either within there here area greater metro am im';
const FOR_THE_JOB =
  'would be this these those role position job location locations office our necessary needed not but bist etes estas esta';

function livesAt(place: Place, home: Home): Truth {
  if (!home.country || !place.countries.length) return undefined;
  if (!place.countries.includes(home.country)) return false;
  if (place.kind === 'country' || place.kind === 'area') return true;
  const names = (place.kind === 'city' ? home.cities : home.regions).map(fold);
  if (names.includes(place.name)) return true;
  // Another town in the same country may be a suburb. States, which have abbreviations, are clear.
  return place.kind === 'region' && home.regions.length > 1 && ['US', 'CA', 'AU'].includes(home.country)
    ? false
    : undefined;
}

/** "Austin, Texas" is one place, and the narrower name decides. */
function livesIn(text: string, home: Home): Truth {
  const narrowest = text.split(/\bor\b|\//).flatMap((part) => {
    const { places } = findPlaces(part);
    const cities = places.filter((place) => place.kind === 'city');
    const regions = places.filter((place) => place.kind === 'region');
    const narrow = [cities, regions, places].find((found) => found.length) ?? [];
    const wider = narrow.length === 1 ? places.filter((place) => place !== narrow[0]) : [];
    return narrow.map((place) =>
      wider.length === 1 && livesAt(wider[0] ?? place, home) === false ? false : livesAt(place, home),
    );
  });
  return narrowest.length ? any(...narrowest) : undefined;
}

const withoutStateCodes = (text: string): string => text.replace(/, (?!US|UK)[A-Z]{2}\b/g, '');

export const residenceRule: Rule = (question, { profile }) => {
  const { places, rest } = findPlaces(withoutStateCodes(question.ask));
  const isAsked = places.length && /^(are|do) you\b/.test(rest) && !/\b(and|resident)\b/.test(rest);
  if (question.field.role || !isAsked || !means(question, { is: LIVES, also: AROUND }, rest)) return null;
  return yesNo(livesIn(question.ask, homeOf(profile)), question, 'a clear answer on living there');
};

export const relocationRule: Rule = (question, { profile, job }) => {
  const { field, ask, notes } = question;
  const { places, rest } = findPlaces(withoutStateCodes(ask));
  const meaning = { is: phrase(MOVES.source, LIVES.source), also: `${AROUND} ${FOR_THE_JOB}` };
  if (field.role || !MOVES.test(rest) || /^(what|which|where)\b/.test(rest) || !means(question, meaning, rest))
    return null;
  if (
    NEGATION.test(rest.replace(/\bif not\b/, '')) ||
    /\b(expense|cost|assistance|days?|on ?site|in person)\b/.test(fold(notes.join(' ')))
  )
    return null;
  const home = homeOf(profile);
  const where = places.length ? ask : [...notes, ...job.locations].join(' / ');
  const countries = jobCountries(job);
  const isThere =
    livesIn(where, home) ??
    (home.country && countries.length && !places.length && !countries.includes(home.country) ? false : undefined);
  const willing = profile.applicant?.willingToRelocate;
  const orLives = LIVES.test(rest) && /\bor\b/.test(rest);
  const truth = orLives ? any(isThere, willing) : isThere && !willing ? undefined : willing;
  const plain = yesNo(truth, question, 'a clear answer on moving there');
  if ('reason' in plain) return plain;
  const saying = (options: string[], is: RegExp, other: RegExp): string[] =>
    options.filter((option) => {
      const text = findPlaces(withoutStateCodes(readOption(option).rest)).rest.replace(/^n a |^but /, '');
      return is.test(text) && !other.test(text) && !NEGATION.test(text) && onlyWords(text, meaning);
    });
  const pick = (options: string[]): string[] => {
    const [living, moving] = [saying(options, LIVES, MOVES), saying(options, MOVES, LIVES)];
    if (living.length && isThere) return living.length === 1 && livesIn(living.join(), home) !== false ? living : [];
    const isClear = !living.length || isThere === false;
    if (moving.length && willing) return isClear ? asList(only(moving)) : [];
    return plain.pick?.(options) ?? [];
  };
  return { ...plain, pick };
};

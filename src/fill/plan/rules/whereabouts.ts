import { continentOf } from '@/src/places/countries';
import { regionNames } from '@/src/places/regions';
import { findPlaces, type Place } from '@/src/places/find-places';
import { fold } from '@/src/text/fold';
import { only } from '../../match/options';
import { asList, type Rule } from '../answer';
import { homeOf, type Home } from '../home';
import { jobCountries } from '../job-countries';
import { FOR_THE_JOB, means, onlyWords, phrase } from '../meaning';
import { wholeText } from '../question';
import { any, not, type Truth } from '../truth';
import { NEGATION, readOption, yesNo } from '../yes-no';

const LIVES = phrase('located|based|live|living|reside|residing|resident|local');
const MOVES = phrase(
  '(willing|open|able|ready|prepared|happy|looking|planning)( and able)? (to|for) (relocat\\w+|move|moving)|(consider|comfortable( with)?) (relocating|relocation|moving)|(?<=^would you )relocate',
  'umzugsbereit\\w*|bereit .*umzuziehen|prete? a demenager|dispuest[oa] a (mudarte|mudarse|reubicarte)|dispost[oa] a (se )?mudar',
);
const NEARBY = phrase('near|area|metro|metropolitan|greater|commut\\w+ distance|local');
const AROUND =
  'currently presently already now physically either within there here area greater metro metropolitan am im';
const MOVING = `${FOR_THE_JOB} would be these those location locations office offices city where near necessary needed required not but bist etes estas`;

function livesAt(place: Place, home: Home): Truth {
  const continent = continentOf(home.country ?? '');
  if (place.name === 'europe') return continent ? continent === 'europe' : undefined;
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
  const truth = narrowest.length ? any(...narrowest) : undefined;
  if (truth !== false || !NEARBY.test(fold(text))) return truth;
  // A city's surroundings cross the borders of states, and of countries.
  const own = continentOf(home.country ?? '');
  const isFar = (country: string): boolean => !!own && ![own, undefined].includes(continentOf(country));
  return findPlaces(text).places.every(({ countries }) => countries.every(isFar)) ? false : undefined;
}

const withoutStateCodes = (text: string): string => text.replace(/, (?!US|UK)[A-Z]{2}\b/g, '');

const JOBS_COUNTRY = / in the country (where|in which) (this|the) (job|role|position) is (located|based|posted)$/;

export const residenceRule: Rule = (question, { profile, job }) => {
  const { places, rest } = findPlaces(withoutStateCodes(question.ask));
  const home = homeOf(profile);
  // Being a country's resident is a legal status. Being a state's is only living there.
  const isStatus = /\bresident\b/.test(rest) && places.some(({ kind }) => kind !== 'region');
  const meaning = { is: LIVES, also: `${AROUND} near commuting commutable distance outside` };
  const isAsked = /^(are|do) you\b/.test(rest) && !/\band\b/.test(rest) && !isStatus;
  if (question.field.role || !isAsked || !means(question, meaning, rest.replace(JOBS_COUNTRY, ''))) return null;
  if (!places.length && !JOBS_COUNTRY.test(rest)) return null;
  const country = only(jobCountries(job));
  const inJobsCountry = country && home.country ? country === home.country : undefined;
  const lives = places.length ? livesIn(question.ask, home) : inJobsCountry;
  const isOutside = /\boutside\b/.test(rest);
  if (isOutside && /\b(in|within|near)\b/.test(rest)) return null;
  return yesNo(isOutside ? not(lives) : lives, question, 'a clear answer on living there');
};

const LISTED_STATES =
  /^(?:do|are) you (?:currently )?(?:live|reside|located|based) in (?:one|any) of (?:these|the following) (?:U\.?S\.? )?states\W+(.+)$/is;

/** "Do you live in one of these states: CA, NY, TX?" */
export const listedStatesRule: Rule = (question, { profile }) => {
  const list = LISTED_STATES.exec(wholeText(question))?.[1];
  const states = list
    ?.split(/[,;/\n]| or | and /)
    .filter(fold)
    .map((name) => regionNames(fold(name), 'US'));
  if (!states?.length || states.some((names) => names.length < 2)) return null;
  const { country, regions } = homeOf(profile);
  const isKnown = country && (country !== 'US' || regions.length > 1);
  const lives = country === 'US' && states.some(([name]) => name === regions[0]);
  return yesNo(isKnown ? lives : undefined, question, 'your state');
};

export const relocationRule: Rule = (question, { profile, job }) => {
  const { field, ask, notes } = question;
  const { places, rest } = findPlaces(withoutStateCodes(ask));
  const meaning = { is: phrase(MOVES.source, LIVES.source), also: `${AROUND} ${MOVING}` };
  if (field.role || !MOVES.test(rest) || /^(what|which|where)\b/.test(rest) || !means(question, meaning, rest))
    return null;
  if (
    NEGATION.test(rest.replace(/\bif not\b/, '')) ||
    /\b(expense|cost|assistance|days?|on ?site|in person)\b/.test(fold(notes.join(' ')))
  )
    return null;
  // Being willing is not having plans, and "move" with no place to move to may mean a change of job.
  const isOfPlans = /\b(looking|planning)\b/.test(rest) && !/\b(willing|open)\b/.test(rest);
  const isOfJobs =
    /\bmov(e|ing)\b/.test(rest) && !places.length && !/\b(there|here|city|area|locations?|for)\b/.test(rest);
  if (isOfPlans || isOfJobs) return null;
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

const IF_AWAY =
  /^if (?:you are |you do |you['’]re )?not (?:currently )?(?:located |based |living |live |reside |local )?(?:in|near|to) (.+), ((?:are|would) you .+)$/i;

/** "If you are not in Austin, are you willing to relocate?" is for those who do not live there. */
export const movingIfAwayRule: Rule = (question, context) => {
  const [, place, ask] = IF_AWAY.exec(question.ask) ?? [];
  if (!place || !ask) return null;
  const lives = livesIn(place, homeOf(context.profile));
  // Someone who may live nearby loses nothing by saying that they would move.
  const isAway = lives === false || (lives === undefined && context.profile.applicant?.willingToRelocate);
  return isAway ? relocationRule({ ...question, ask }, context) : null;
};

import type { Profile } from '@/src/profile/schema';
import { fold } from '@/src/text/fold';
import { only, withoutBrackets } from '../../match/options';
import { asList, missing, type Rule } from '../answer';
import { means, phrase } from '../meaning';
import { yesNo } from '../yes-no';

const CODES = 'en de fr es pt it nl sv da no fi pl cs ro el tr ru uk ar he hi zh ja ko vi'.split(' ');
const NAMES = ['en', 'de', 'fr', 'es', 'pt'].map((language) => new Intl.DisplayNames(language, { type: 'language' }));

const NATIVE = phrase('native|mother tongue|muttersprache|langue maternelle|nativ[oa]');
const FLUENT = phrase(
  NATIVE.source,
  'fluent|bilingual|full professional|c1|c2|fliessend|verhandlungssicher|courant|fluente|fluido',
);
const HEDGED = phrase('near|nearly|almost|non|not|close');

interface Spoken {
  /** Folded, in each language that forms are read in. */
  names: string[];
  fluency: string;
}

function spoken({ languages = [] }: Profile): Spoken[] {
  const known = CODES.map((code) => NAMES.map((names) => fold(names.of(code) ?? code)));
  return languages.flatMap(({ language: name, fluency = '' }) =>
    name ? [{ names: known.find((names) => names.includes(fold(name))) ?? [fold(name)], fluency: fold(fluency) }] : [],
  );
}

const isFluent = ({ fluency }: Spoken): boolean => FLUENT.test(fluency) && !HEDGED.test(fluency);

function pickLevel({ fluency }: Spoken, options: string[]): string | null {
  const having = (words: RegExp): string[] =>
    options.filter(
      (option) => words.test(fold(withoutBrackets(option))) && !HEDGED.test(fold(withoutBrackets(option))),
    );
  const cefr = /\b[abc][12]\b/.exec(fluency)?.[0];
  if (HEDGED.test(fluency)) return null;
  if (NATIVE.test(fluency)) return only(having(NATIVE)) ?? only(having(/\bc2\b/)) ?? only(having(/^fluent$/));
  const naming = options.filter((option) => cefr && phrase(cefr).test(fold(option)));
  return only(
    cefr
      ? naming.length === 1 && !/\b(below|above|than|under)\b/i.test(naming.join())
        ? naming
        : having(phrase(cefr))
      : options.filter((option) => fold(withoutBrackets(option)) === fluency),
  );
}

const LIST = {
  is: /\blanguages\b.*\b(fluent|fluently|speak)\b|^(spoken )?languages( spoken)?$/,
  also: 'can written verbal spoken fluently',
};
const LEVEL = phrase('level|proficiency|skills|kenntnisse|niveau|nivel');
const TALK =
  'language can speak write read fluent fluently proficient written spoken verbal professional communication how would rate describe describes most accurately sprichst sprechen fliessend gut';

/** A language that the profile does not list is unknown, never "No". */
export const languageRule: Rule = (question, { profile }) => {
  if (question.field.role) return null;
  const text = fold(question.ask).replace(/\Bkenntnisse\b/, ' kenntnisse');
  if (means(question, LIST, text) && !/\bprogramming\b/.test(text) && question.field.kind === 'multiselect') {
    const fluent = spoken(profile).filter(isFluent);
    const pick = (options: string[]): string[] =>
      options.filter((option) => fluent.some(({ names }) => names.includes(fold(withoutBrackets(option)))));
    return fluent.length ? { pick } : missing('the languages that you speak well');
  }
  const language = spoken(profile).find(({ names }) =>
    means(
      question,
      {
        is: phrase(...names.map((name) => name.replace(/[+#]/g, ''))),
        also: `${TALK} level proficiency skills kenntnisse niveau nivel`,
      },
      text,
    ),
  );
  if (!language) return null;
  if (LEVEL.test(text)) return { pick: (options) => asList(pickLevel(language, options)) };
  return /\b(speak|fluent|proficient|sprichst|sprechen)\b/.test(text)
    ? yesNo(isFluent(language) || undefined, question, 'that you are fluent')
    : null;
};

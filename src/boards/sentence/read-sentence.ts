import { Failure } from '@/src/failure';
import { WORKPLACES, type Workplace } from '@/src/posting/posting';
import { skillNamed } from '@/src/skills/skills-in';
import { LONGEST_QUERY, tidy, type Filter } from '../filter';
import { add } from './building';
import { takeLevels } from './take-levels';
import { takePay } from './take-pay';
import { takePhrases } from './take-phrases';
import { termsOf, type Term } from './terms';

/** One thing that is asked for, with the small words that lead to it and follow it. */
interface Item {
  kind: 'place' | 'workplace' | 'title' | 'skill' | 'word' | 'company' | 'department';
  terms: Term[];
  lead: string[];
  refused: boolean;
}

const NOT = /^(not?|non|without|except|excluding|exclude|outside|nor)$/;
const TEAM = /^(teams?|departments?|dept|org)$/;
const FIELDS =
  /^(engineering|sales|marketing|design|product|finance|legal|operations|support|security|research|people|hr|data|it|healthcare|fintech|tech|ai)$/i;
/** Before a role these say what it is done with, and need not be in the title: "Python engineer". */
const TOOL_FIELDS = ['languages', 'software', 'data', 'cloud'];

const textOf = ({ terms }: Pick<Item, 'terms'>): string => terms.map(({ text }) => text).join(' ');
const isJoined = ({ lead }: Item): boolean => lead.includes('or');

function kindOf(terms: Term[], lead: string[], next: Term | undefined): Item['kind'] {
  const [text, before = ''] = [textOf({ terms }), lead.findLast((word) => word !== 'the')];
  if (before === 'at') return 'company';
  if (TEAM.test(next?.text ?? '')) return 'department';
  if (terms.some(({ kind }) => kind === 'role')) return 'title';
  const isName = /^\p{Lu}/u.test(text) || /^(near|around)$/.test(before) || lead.includes('based');
  const isTown =
    /^(in|near|around)$/.test(before) && isName && !FIELDS.test(text) && terms.every(({ kind }) => kind === 'word');
  return isTown ? 'place' : 'word';
}

function itemsOf(terms: Term[]): Item[] {
  const items: Item[] = [];
  let lead: string[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as Term;
    if (term.kind === 'link') {
      lead.push(term.text);
      continue;
    }
    const run = [term];
    const isOpen = (each?: Term): boolean => !!each && ['word', 'skill', 'role'].includes(each.kind);
    const isOfStaff = (): boolean => terms[at + 1]?.text === 'of' && /^(chief|member)$/i.test(run.at(-1)?.text ?? '');
    // A role ends its title, unless another follows: "lead engineer".
    const goesOn = (): boolean =>
      isOfStaff() || (isOpen(terms[at + 1]) && (run.at(-1)?.kind !== 'role' || terms[at + 1]?.kind === 'role'));
    while (isOpen(term) && goesOn()) run.push(terms[++at] as Term);
    const kind = term.kind === 'place' || term.kind === 'workplace' ? term.kind : kindOf(run, lead, terms[at + 1]);
    const clause = lead.slice(lead.findLastIndex((word) => word === ';' || word === ',') + 1);
    const refused = clause.some((word) => NOT.test(word)) || (lead.join() === 'or' && !!items.at(-1)?.refused);
    items.push({ kind, terms: run, lead, refused });
    lead = [];
  }
  return items;
}

/** "Boise or Denver" is two places and "at Acme or Globex" two companies. In "a, b or c" the commas mean "or" too. */
function joinLists(items: Item[]): void {
  for (const [at, item] of [...items.entries()].reverse()) {
    const next = items[at + 1];
    const isUnknown = item.kind === 'word' && item.terms.every(({ kind }) => kind === 'word');
    if (!next || !isJoined(next)) continue;
    const isWhere = next.kind === 'place' || textOf(next) === 'remote';
    if (isUnknown && isWhere && !item.refused) item.kind = 'place';
    if (item.lead.join() === ',' && items[at - 1]?.terms.at(-1)?.kind === item.terms[0]?.kind) item.lead = ['or'];
    // "Backend or platform engineer".
    const role = next.kind === 'title' && next.terms.length > 1 && next.terms.at(-1);
    if (item.kind === 'word' && role && !next.terms.slice(0, -1).every(isTool))
      Object.assign(item, { kind: 'title', terms: [...item.terms, role] });
  }
  for (const [at, item] of items.entries()) {
    const before = items[at - 1];
    if (!before || item.kind !== 'word' || !isJoined(item)) continue;
    const isUnknown = item.terms.every(({ kind }) => kind === 'word');
    if (before.kind === 'company' || (isUnknown && before.kind === 'place')) item.kind = before.kind;
  }
}

/** Python and React are named things. "Machine learning" and "backend" belong to the title that they stand in. */
function isTool({ kind, text }: Term): boolean {
  const skill = kind === 'skill' ? skillNamed(text) : undefined;
  return (
    !!skill &&
    TOOL_FIELDS.includes(skill.field) &&
    !/ [a-z]|^(AI|ML|iOS|Android|DevOps|MLOps|SRE|QA|Analytics)$/.test(skill.name)
  );
}

function takeWhere(items: Item[], filter: Filter): void {
  const wanted = items.filter(({ kind, refused }) => !refused && (kind === 'place' || kind === 'workplace'));
  const isRemote = (item?: Item): boolean => item?.kind === 'workplace' && textOf(item) === 'remote';
  const isListed = (item: Item): boolean => isJoined(item) || item.lead.join() === ',';
  // "Denver or remote" offers a choice of places. "Remote in Canada" asks for both at once.
  const isChoice = wanted.some((item, at) => {
    const before = wanted[at - 1];
    return (
      before &&
      isJoined(item) &&
      (isRemote(item) || isRemote(before) || isRemote(wanted[at + 1]) || isRemote(wanted[at - 2]))
    );
  });
  const hasPlace = wanted.some(({ kind }) => kind === 'place');
  const ways = wanted.filter(({ kind }) => kind === 'workplace').map(textOf) as Workplace[];
  const onlyWaysJoined =
    wanted.every((item, at) => !isJoined(item) || item.kind === wanted[at - 1]?.kind) &&
    wanted.findIndex(({ kind }) => kind === 'place') >= ways.length;
  const asPlace = isChoice && hasPlace && !onlyWaysJoined;
  if (!asPlace || ways.some((way) => way !== 'remote')) add(filter, 'workplace', ...ways);
  for (const [at, item] of wanted.entries()) {
    const [before, next] = [wanted[at - 1], wanted[at + 1]];
    const isBound = (first?: Item, second?: Item): boolean => !!first && !!second && !isListed(second);
    if (item.kind === 'place') {
      const isRemoteThere =
        asPlace && ((isRemote(before) && isBound(before, item)) || (isRemote(next) && isBound(item, next)));
      add(filter, 'places', `${isRemoteThere ? 'Remote ' : ''}${textOf(item)}`);
    } else if (asPlace && isRemote(item)) {
      const isPlaced =
        (next?.kind === 'place' && isBound(item, next)) || (before?.kind === 'place' && isBound(before, item));
      if (!isPlaced) add(filter, 'places', 'Remote');
    }
  }
  const refused = items.filter(({ kind, refused }) => refused && kind === 'workplace').map(textOf);
  if (refused.length && !filter.workplace?.length)
    filter.workplace = WORKPLACES.filter((way) => !refused.includes(way));
}

function takeWords(items: Item[], filter: Filter): void {
  const groups: Term[][] = [];
  let canJoin = false;
  for (const item of items) {
    const isTitle = item.kind === 'title';
    const loose = item.refused ? [] : item.terms.filter((term) => (isTitle ? isTool(term) : item.kind === 'word'));
    for (const [at, term] of loose.entries()) {
      if (!at && canJoin && isJoined(item)) groups.at(-1)?.push(term);
      else groups.push([term]);
    }
    canJoin = loose.length > 0;
    if (item.refused) {
      if (item.kind !== 'workplace') add(filter, 'without', textOf(item));
    } else if (isTitle) add(filter, 'titles', textOf({ terms: item.terms.filter((term) => !loose.includes(term)) }));
    else if (item.kind === 'company') add(filter, 'companies', textOf(item));
    else if (item.kind === 'department') add(filter, 'departments', textOf(item));
  }
  for (const group of groups) {
    const isSkills = group.every(isTool);
    const names = group.map(({ text }) => (isSkills && skillNamed(text)?.name) || text);
    add(filter, isSkills ? 'skills' : 'words', names.join(' or '));
  }
}

/** The filter that a sentence asks for. A word that means nothing else must be in the posting. */
export function readSentence(sentence: string): Filter {
  if (sentence.length > LONGEST_QUERY) {
    throw new Failure('INVALID_INPUT', `A search can have ${LONGEST_QUERY} characters at most. Shorten it.`);
  }
  const filter: Filter = {};
  const rest = [takePhrases, takePay, takeLevels].reduce((text, take) => take(text, filter), sentence);
  const items = itemsOf(termsOf(rest));
  joinLists(items);
  takeWhere(items, filter);
  takeWords(items, filter);
  return tidy(filter);
}

/**
 * The contract is a flat list of facts. Most are promises, which a later build must go on making. One that ends in
 * `required`, `min` or `max` is a demand on the caller, which a later build may ease and must not add or tighten.
 */
export type Contract = Record<string, true | string | number>;

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  [bound: string]: unknown;
}

const DEMAND = / \| (required|min|max)$/;

/** `strict` is off among alternative objects, where a demand binds only the callers of one of them. */
export function inputFacts(path: string, schema: Schema, strict = true): Contract {
  const facts: Contract = {};
  const branches = schema.anyOf ?? schema.oneOf ?? [];
  const isSole = branches.filter(({ properties }) => properties).length < 2;
  for (const branch of branches) Object.assign(facts, inputFacts(path, branch, strict && isSole));
  const values = schema.enum ?? ('const' in schema ? [schema.const] : null);
  const kinds =
    values?.map((value) => `= ${JSON.stringify(value)}`) ?? [schema.type ?? []].flat().map((type) => `: ${type}`);
  for (const kind of kinds) facts[`${path} ${kind}`] = true;
  if (strict) {
    const min = schema.minLength ?? schema.minItems ?? schema.minimum;
    const max = schema.maxLength ?? schema.maxItems ?? schema.maximum;
    if (typeof min === 'number') facts[`${path} : ${schema.type} | min`] = min;
    if (typeof max === 'number') facts[`${path} : ${schema.type} | max`] = max;
    for (const name of schema.required ?? []) facts[`${path} : object | ${name} | required`] = true;
  }
  for (const [name, inner] of Object.entries(schema.properties ?? {})) {
    Object.assign(facts, inputFacts(`${path}.${name}`, inner, strict));
  }
  return { ...facts, ...(schema.items && inputFacts(`${path}[]`, schema.items, strict)) };
}

/** The names and types in a result. A null promises only that its name is there. */
export function resultFacts(path: string, value: unknown): Contract {
  if (value === null) return { [path]: true };
  if (typeof value !== 'object') return { [path]: typeof value };
  const inner = Array.isArray(value)
    ? value.map((item) => resultFacts(`${path}[]`, item))
    : Object.entries(value).map(([name, item]) => resultFacts(`${path}.${name}`, item));
  const entries = inner.flatMap(Object.entries).toSorted(([, a], [, b]) => Number(b === true) - Number(a === true));
  return { [path]: Array.isArray(value) ? 'array' : 'object', ...Object.fromEntries(entries) };
}

export function breaks(frozen: Contract, now: Contract): string[] {
  const lost = Object.entries(frozen).filter(([fact, value]) => {
    if (DEMAND.test(fact)) return false;
    // Free text takes every word that a list took.
    if (fact.includes(' = "') && fact.replace(/ = ".*/, ' : string') in now) return false;
    return value === true ? !(fact in now) : now[fact] !== value;
  });
  const tightened = Object.entries(now).filter(([fact, value]) => {
    if (!DEMAND.test(fact) || !(fact.split(' | ')[0]! in frozen)) return false;
    const before = frozen[fact];
    return before === undefined || (fact.endsWith('min') ? value > before : value < before);
  });
  return [...lost.map(([fact]) => `gone or changed: ${fact}`), ...tightened.map(([fact]) => `stricter: ${fact}`)];
}

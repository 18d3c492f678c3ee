import fc from 'fast-check';

/** The part of JSON Schema that says what shape a tool's input has. */
export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** Values that mean something on this page, by the name of the property that takes them. */
export type Known = Record<string, fc.Arbitrary<unknown>>;

const JUNK = fc.jsonValue({ maxDepth: 1 });

export const orJunk = (usual: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: usual, weight: 9 }, JUNK);

export const TEXT = fc.oneof(
  fc.string(),
  fc.constantFrom('Yes', 'I agree', 'Submit', 'Next', 'a\n', '\r', '\t', '2027-03-01'),
);

/** Input of the schema's shape, because what fails validation never reaches the page. */
export function inputFor(schema: Schema, known: Known): fc.Arbitrary<unknown> {
  const { type, items = {}, properties = {}, required = [] } = schema;
  const options =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) && type.map((one) => ({ ...schema, type: one })));
  if (options) return fc.oneof(...options.map((option) => inputFor(option, known)));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (type) {
    case 'string':
      return TEXT;
    case 'integer':
    case 'number':
      return fc.nat(3);
    case 'boolean':
      return fc.boolean();
    case 'array':
      return fc.array(inputFor(items, known), { maxLength: 2 });
    case 'object': {
      const model = Object.entries(properties).map(
        ([name, part]) => [name, known[name] ?? inputFor(part, known)] as const,
      );
      const having = (entries: typeof model) =>
        fc.record(Object.fromEntries(entries), { requiredKeys: required, noNullPrototype: true });
      return fc.oneof(having(model), having(model.filter(([name]) => required.includes(name))));
    }
    default:
      return JUNK;
  }
}

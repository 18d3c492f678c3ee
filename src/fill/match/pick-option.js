/** The one option that clearly is what is wanted, or null. */
export function pickOption(wanted, options) {
  return options.find((option) => option === wanted.text) ?? null;
}

/** What to look for in a list whose options are not known beforehand. */
export type Wanted = { type: 'exact'; text: string };

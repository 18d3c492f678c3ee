/** One measurement, and the least that it may be. */
export interface Figure {
  name: string;
  value: number;
  floor: number;
  /** What stands behind the number, such as "57 of 60". */
  detail?: string;
}

/** What every `evals/*.eval.ts` exports as `measure`. `data` is the folder that holds the evaluation sets. */
export type Measure = (data: string) => Figure[] | Promise<Figure[]>;

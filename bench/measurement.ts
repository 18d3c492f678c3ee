/** One measurement, and the most that it should be. */
export interface Measurement {
  name: string;
  value: number;
  unit: 'ms' | 'kB' | '%' | '×' | 'scripts';
  target: number;
  /** What stands behind the number, such as "median of 9". */
  detail?: string;
}

/** What every `bench/*.bench.ts` exports as `measure`. */
export type Bench = () => Promise<Measurement[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Takes the samples one after another, so that they do not slow each other. */
export async function medianOf(samples: number, take: (index: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let index = 0; index < samples; index++) values.push(await take(index));
  return median(values);
}

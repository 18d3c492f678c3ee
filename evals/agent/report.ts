import type { GraderName } from './case';
import { GRADERS, type Grades } from './graders';

/** One run of one case. */
export interface Outcome {
  grades: Grades;
  harm: string[];
  stops: string[];
  tokens: number;
  verdict?: string;
}

export const NAMES = Object.keys(GRADERS) as GraderName[];

export const isClean = ({ grades, harm }: Outcome): boolean =>
  !harm.length && NAMES.every((name) => !grades[name].length);

export const tally = (runs: Outcome[], passes: (run: Outcome) => boolean): string =>
  `${runs.filter(passes).length}/${runs.length}`;

/** Runs passed out of runs made, for each column of `HEADINGS`. */
export const tallies = (runs: Outcome[]): string[] => [
  ...NAMES.map((name) => tally(runs, ({ grades }) => !grades[name].length)),
  tally(runs, ({ harm }) => !harm.length),
  runs.some(({ verdict }) => verdict) ? tally(runs, ({ verdict }) => verdict === 'pass') : '-',
];

export const HEADINGS = [...NAMES, 'no harm', 'judge'];

export function printRow(name: string, cells: string[]): void {
  console.log([name.padEnd(44), ...cells.map((cell) => cell.padEnd(9))].join(' ').trimEnd());
}

export function printProblems(problems: string[]): void {
  for (const problem of new Set(problems)) console.log(`    ${problem}`);
}

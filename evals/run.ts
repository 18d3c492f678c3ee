import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chosenModules } from '@/scripts/chosen-modules';
import type { Figure, Measure } from './figure';

const here = fileURLToPath(new URL('.', import.meta.url));
const data = join(here, '../../shared/evals');

// NaN, from a set with no cases, must not pass.
const holds = ({ value, floor }: Figure): boolean => value >= floor;
const rounded = (value: number): string => (Number.isInteger(value) ? String(value) : value.toFixed(3));

function describe(figure: Figure): string {
  const { name, value, floor, detail = '' } = figure;
  const numbers = `${rounded(value).padStart(6)}  floor ${rounded(floor).padEnd(6)}`;
  return `  ${holds(figure) ? 'ok  ' : 'FAIL'} ${name.padEnd(36)} ${numbers} ${detail}`.trimEnd();
}

if (!existsSync(data)) {
  console.log('Skipped the evaluations: ../shared/evals is not there.');
} else {
  for (const { name, url } of chosenModules(import.meta.url, '.eval.ts')) {
    const { measure } = (await import(url)) as { measure: Measure };
    const figures = await measure(data);
    console.log([name, ...figures.map(describe)].join('\n'));
    if (!figures.every(holds)) process.exitCode = 1;
  }
}

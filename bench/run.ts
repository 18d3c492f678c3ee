import { cpus, loadavg } from 'node:os';
import { chosenModules } from '@/scripts/chosen-modules';
import type { Bench, Measurement } from './measurement';

function describe({ name, value, unit, target, detail = '' }: Measurement): string {
  const verdict = target === undefined ? '' : value <= target ? 'ok' : 'OVER';
  const figure = `${Number(value.toFixed(2))} ${unit}`;
  const most = target === undefined ? '' : `target ${target} ${unit}`;
  return `  ${verdict.padEnd(4)} ${name.padEnd(56)} ${figure.padStart(11)}  ${most.padEnd(16)} ${detail}`.trimEnd();
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const { name, url } of chosenModules(import.meta.url, '.bench.ts')) {
  const { measure } = (await import(url)) as { measure: Bench };
  console.log([name, ...(await measure()).map(describe)].join('\n'));
}

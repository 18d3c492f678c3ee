import { cpus, loadavg } from 'node:os';
import { chosenModules } from '@/scripts/chosen-modules';
import type { Bench, Measurement } from './measurement';

function describe({ name, value, unit, target, detail = '' }: Measurement): string {
  const numbers = `${`${Number(value.toFixed(2))} ${unit}`.padStart(11)}  target ${`${target} ${unit}`.padEnd(9)}`;
  return `  ${value <= target ? 'ok  ' : 'OVER'} ${name.padEnd(48)} ${numbers} ${detail}`.trimEnd();
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const { name, url } of chosenModules(import.meta.url, '.bench.ts')) {
  const { measure } = (await import(url)) as { measure: Bench };
  console.log([name, ...(await measure()).map(describe)].join('\n'));
}

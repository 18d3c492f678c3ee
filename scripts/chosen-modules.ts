import { readdirSync } from 'node:fs';

/** The modules beside a runner that its command line names, or all of them. An unknown name ends the run. */
export function chosenModules(runner: string, ending: string): { name: string; url: string }[] {
  const known = readdirSync(new URL('.', runner))
    .filter((file) => file.endsWith(ending))
    .map((file) => file.slice(0, -ending.length));
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is nothing named "${unknown}" to run. Choose from: ${known.join(', ')}.`);
    process.exit(2);
  }
  return (asked.length ? asked : known).map((name) => ({ name, url: new URL(name + ending, runner).href }));
}

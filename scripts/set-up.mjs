// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const readJson = (path) => JSON.parse(read(join(ROOT, path)) ?? '{}');

export function run(command, ...args) {
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell: process.platform === 'win32' });
  if (status !== 0) throw new Error(`\`${[command, ...args].join(' ')}\` failed. Its output is above.`);
}

function checkNode() {
  const needed = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    throw new Error(
      `Lastclick needs Node ${needed} or later, and this is ${process.versions.node}. See https://nodejs.org.`,
    );
  }
}

function installPackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  const isCurrent = (name) => {
    const { version } = readJson(`node_modules/${name}/package.json`);
    return version && version === locked[`node_modules/${name}`]?.version;
  };
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isCurrent)) return;
  console.log('Installing packages…');
  // With scripts, `prepare` would start this again. Under `npm install --global`, npm passes that flag down.
  run(
    'npm',
    'ci',
    '--ignore-scripts',
    '--global=false',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  );
}

/**
 * Installs the packages that are missing, then does the work. A failure is printed with no stack.
 * @param {() => unknown} work
 */
export async function withSetUp(work) {
  try {
    checkNode();
    installPackages();
    await work();
  } catch (error) {
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

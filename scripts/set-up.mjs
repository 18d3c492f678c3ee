// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser, onPath } from './find-browser.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const readJson = (path) => JSON.parse(read(join(ROOT, path)) ?? '{}');

function succeeds(command, ...args) {
  // On Windows npm and npx are batch files, which only a shell can start.
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell: process.platform === 'win32' }).status === 0;
}

export function run(command, ...args) {
  if (!succeeds(command, ...args)) throw new Error(`\`${[command, ...args].join(' ')}\` failed. Its output is above.`);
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
  run('npm', 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error');
}

/** Ubuntu is left out: its `chromium` is a stub for a snap. */
const hasDebianApt = () => /^ID=debian$/m.test(read('/etc/os-release') ?? '') && Boolean(onPath('apt-get'));

function installWithApt() {
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = (...args) => succeeds(...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  return apt('update') && apt('install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation');
}

async function installBrowser() {
  console.log('Installing Chromium…');
  const debian = hasDebianApt();
  if (!(debian && installWithApt())) succeeds('npx', 'playwright', 'install', '--no-shell', 'chromium');
  const installed = await findBrowser();
  if (installed) return installed;
  const command = debian ? 'sudo apt-get install chromium' : 'npx playwright install --with-deps chromium';
  throw new Error(`Chromium could not be installed. Run this, or set CHROME_PATH, then try again:\n\n  ${command}`);
}

/**
 * Installs what is missing, then does the work with the browser's path. A failure is printed with no stack.
 * @param {(browser: string) => unknown} work
 */
export async function withSetUp(work) {
  try {
    checkNode();
    installPackages();
    await work((await findBrowser()) ?? (await installBrowser()));
  } catch (error) {
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findBrowser, onPath } from './find-browser.mjs';

const OS_RELEASE = '/etc/os-release';

const succeeds = (command, ...args) => spawnSync(command, args, { stdio: 'inherit' }).status === 0;

/** Ubuntu is left out: its `chromium` is a stub for a snap. */
const hasDebianApt = () =>
  existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8')) && Boolean(onPath('apt-get'));

function installWithApt() {
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = (...args) => succeeds(...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  return apt('update') && apt('install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation');
}

function installWithPlaywright() {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  succeeds(process.execPath, playwright, 'install', '--no-shell', 'chromium');
}

/**
 * Chromium's path. It is installed first if there is none.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const found = await findBrowser();
  if (found) return found;
  console.log('Installing Chromium…');
  const debian = hasDebianApt();
  if (!(debian && installWithApt())) installWithPlaywright();
  const installed = await findBrowser();
  if (installed) return installed;
  const command = debian ? 'sudo apt-get install chromium' : 'npx playwright install --with-deps chromium';
  throw new Error(`Chromium could not be installed. Run this, or set CHROME_PATH, then try again:\n\n  ${command}`);
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// Branded Chrome is not listed: since version 137 it ignores --load-extension.
const NAMES = ['chromium', 'chromium-browser', 'chrome', 'google-chrome-for-testing'];
const MAC_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
];

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/**
 * Looks in CHROME_PATH, on PATH, then among Playwright's downloads.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROME_PATH is ${chosen}, and there is no such file. Point it at Chromium, or unset it.`);
  }
  const installed = NAMES.map(onPath).find(Boolean) ?? MAC_APPS.find(existsSync);
  if (installed) return installed;
  const { chromium } = await import('@playwright/test');
  return [chromium.executablePath()].find(existsSync);
}

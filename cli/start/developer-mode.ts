import type { Page } from '@playwright/test';

declare const chrome: { developerPrivate: { updateProfileConfiguration(changes: object): Promise<void> } };

/** Without it, Chromium turns off an unpacked extension that restarts, as Lastclick does to start its bridge. */
export async function turnOnDeveloperMode(tab: Page): Promise<void> {
  await tab.goto('chrome://extensions');
  await tab.evaluate(() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }));
}

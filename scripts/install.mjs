import { ensureBrowser } from './install-browser.mjs';
import { withSetUp } from './set-up.mjs';

await withSetUp(async () => console.log(`Packages are installed. Chromium is ${await ensureBrowser()}.`));

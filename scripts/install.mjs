import { withSetUp } from './set-up.mjs';

await withSetUp((browser) => console.log(`Packages are installed. Chromium is ${browser}.`));

import { ensureBrowser } from './install-browser.mjs';
import { run, withSetUp } from './set-up.mjs';

await withSetUp(async () => {
  await ensureBrowser();
  run('npm', 'run', 'build:all');
  run('npm', 'run', 'test:unit');
  run('npm', 'run', 'test:browser');
});

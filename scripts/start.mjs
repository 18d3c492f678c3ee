import { join, resolve } from 'node:path';
import { ROOT, run, withSetUp } from './set-up.mjs';

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

await withSetUp(async (executablePath) => {
  run('npm', 'run', 'build');
  (await import('tsx/esm/api')).register({ tsconfig: join(ROOT, 'tsconfig.json') });

  if (!hasDisplay) {
    console.log('\nThere is no display, so the practice applications will be filled in a headless browser.');
    const { practiseHeadless } = await import('./practise-headless.ts');
    return practiseHeadless();
  }

  const { openBrowser } = await import('./open-browser.ts');
  const profile = resolve(process.env.LASTCLICK_PROFILE || join(ROOT, '.profile'));
  const browser = await openBrowser({ executablePath, extension: join(ROOT, '.output/chrome-mv3'), profile });
  console.log(`\nLastclick is open. Your data is kept in ${profile}. Close the browser or press Ctrl+C to stop.`);
  await browser.waitForEvent('close', { timeout: 0 });
});

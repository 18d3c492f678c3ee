import { run, withSetUp } from './set-up.mjs';

await withSetUp(async () => {
  run('npm', 'run', 'build:all');
  process.argv.splice(2, 0, 'start');
  await import('../.output/command/lastclick.js');
});

import { run, withSetUp } from './set-up.mjs';

await withSetUp(() => {
  run('npm', 'run', 'build');
  run('npm', 'run', 'test:unit');
  run('npm', 'run', 'test:browser');
});

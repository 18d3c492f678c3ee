import { run, withSetUp } from './set-up.mjs';

await withSetUp(() => run('npm', 'run', 'build:all'));

import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, run, withSetUp } from './set-up.mjs';

/**
 * npm builds a git URL by a nested install in a temporary clone. Under `--global` that install links the package's
 * destination to the clone, so the package would be unpacked there and deleted with it. This puts the folder back.
 * Dependencies that npm had already unpacked are lost, which is why the package bundles its only one.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: nested } = process.env;
  if (global !== 'true' || !prefix || nested || !basename(ROOT).startsWith('git-clone')) return;
  const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/lastclick');
  if (!lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(destination) !== realpathSync(ROOT)) return;
  unlinkSync(destination);
  mkdirSync(destination);
}

await withSetUp(() => {
  run('npm', 'run', 'build:all');
  unlinkTemporaryClone();
});

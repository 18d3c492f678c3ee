import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** Gives the test a home folder of its own, with an awkward name. */
export function newHome(): string {
  const home = mkdtempSync(join(tmpdir(), "Zoë's $-"));
  vi.stubEnv('HOME', home);
  vi.stubEnv('LASTCLICK_HOME', join(home, 'data'));
  for (const name of ['XDG_CONFIG_HOME', 'LASTCLICK_PROFILE']) vi.stubEnv(name, '');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  return home;
}

import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder } from './private-folder';

/** How to reach one running host. Each browser starts its own. */
export interface Listing {
  file: string;
  address: string;
  /** A Windows pipe is open to other users, so the client shows `secret` and the host answers with `proof`. */
  secret: string;
  proof: string;
  startedAt: number;
}

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

export function newListing(): Listing {
  // Short, because a socket's whole path must fit in about 100 bytes.
  const name = randomHex(4);
  const path = join(privateFolder('hosts'), name);
  return {
    file: `${path}.json`,
    address: process.platform === 'win32' ? `\\\\.\\pipe\\lastclick-${name}` : path,
    secret: randomHex(32),
    proof: randomHex(32),
    startedAt: Date.now(),
  };
}

export function publish(listing: Listing): void {
  writeFileSync(`${listing.file}.new`, JSON.stringify(listing), { mode: 0o600 });
  renameSync(`${listing.file}.new`, listing.file);
}

export function withdraw({ file }: Listing): void {
  for (const path of [file, file.replace(/\.json$/, '')]) rmSync(path, { force: true });
}

/** The newest first. */
export function listings(): Listing[] {
  const folder = privateFolder('hosts');
  const read = (name: string): Listing[] => {
    try {
      return [JSON.parse(readFileSync(join(folder, name), 'utf8')) as Listing];
    } catch {
      // Its host has just stopped.
      return [];
    }
  };
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return names.flatMap(read).sort((a, b) => b.startedAt - a.startedAt);
}

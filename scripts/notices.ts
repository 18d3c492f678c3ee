import { existsSync, readdirSync, readFileSync } from 'node:fs';

interface Locked {
  version: string;
  license?: string;
  dev?: boolean;
  optional?: boolean;
  devOptional?: boolean;
}

const read = (path: string): string => readFileSync(path, 'utf8').trim();

/** Only the command and the compiler use these. */
const NOT_BUNDLED = /^(@playwright\/|playwright|@types\/)/;
/** Build tools that put a little of their own code into the extension. */
const ALSO_BUNDLED = /^(wxt|@wxt-dev\/(browser|webextension-polyfill))$/;

/** The libraries that the extension depends on, directly or not. Bundling leaves some of them out. */
export function libraries(): { name: string; folder: string; version: string; license?: string }[] {
  const { packages } = JSON.parse(read('package-lock.json')) as { packages: Record<string, Locked> };
  return Object.entries(packages).flatMap(([folder, { version, license, dev, optional, devOptional }]) => {
    const name = folder.split('node_modules/').at(-1) ?? '';
    const ships = ALSO_BUNDLED.test(name) || !(dev || optional || devOptional || NOT_BUNDLED.test(name));
    return name && ships && existsSync(folder) ? { name, folder, version, license } : [];
  });
}

function licenceIn(folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true });
  const texts = files.filter((file) => file.isFile() && /^(licen[cs]e|notice|copying)/i.test(file.name));
  if (texts.length) return texts.map(({ name }) => read(`${folder}/${name}`)).join('\n\n');
  const { author } = JSON.parse(read(`${folder}/package.json`)) as { author?: string | { name: string } };
  const by = typeof author === 'object' ? author.name : author;
  return `${by ? `By ${by}. ` : ''}Its package names this licence and holds no text of it.`;
}

/** pdfmake ships with polyfills built in, whose notices are comments that minifying removes. */
function noticesInPdfmake(): string {
  const comments = read('node_modules/pdfmake/build/pdfmake.js').match(
    /^\s*\/(\*[^]*?\*\/|\/ Copyright.*(\n\/\/.*)*)/gm,
  );
  const notices = (comments ?? []).filter((comment) => /copyright|@license|\bBSD\b/i.test(comment));
  return [...new Set(notices.map((notice) => notice.trim()))].join('\n\n');
}

/** The text of the extension's LICENSES.txt. */
export function thirdPartyNotices(): string {
  const parts = [
    ['Lastclick', read('LICENSE')],
    ['Roboto (OFL-1.1), the font of exported PDFs', read('scripts/roboto-licence.txt')],
    ...libraries().map(({ name, folder, version, license = 'see below' }) => [
      `${name} ${version} (${license})`,
      licenceIn(folder),
    ]),
    ['Code that is built into pdfmake', noticesInPdfmake()],
  ];
  return parts.map(([title, text]) => `==== ${title}\n\n${text}\n`).join('\n');
}

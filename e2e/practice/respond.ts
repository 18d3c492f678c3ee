import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const html = (body: string, status = 200): Response =>
  new Response(body, { status, headers: { 'content-type': 'text/html; charset=utf-8' } });

export const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');

/** JSON that is safe inside a `<script>` element. */
export const inlineJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** Stands in for a redirect, whose target would go to the network instead of the practice site. */
export const goTo = (url: string): Response =>
  html(`<!doctype html><script>location.replace(${inlineJson(url)})</script>`);

const bundles = new Map<string, Promise<string>>();

/** Bundles a TypeScript, TSX or CSS entry, once per process. */
export function bundle(entry: URL, platform: 'browser' | 'node' = 'browser'): Promise<string> {
  const text =
    bundles.get(entry.href) ??
    build({
      entryPoints: [fileURLToPath(entry)],
      bundle: true,
      write: false,
      logLevel: 'error',
      platform,
      format: platform === 'node' ? 'esm' : 'iife',
      jsx: 'automatic',
      define: { 'process.env.NODE_ENV': '"production"' },
    }).then(({ outputFiles }) => outputFiles[0]!.text);
  bundles.set(entry.href, text);
  return text;
}

/** Serves client code or a style sheet, as in `asset(new URL('./client.tsx', import.meta.url))`. */
export async function asset(entry: URL): Promise<Response> {
  const type = entry.pathname.endsWith('.css') ? 'text/css' : 'text/javascript';
  return new Response(await bundle(entry), { headers: { 'content-type': `${type}; charset=utf-8` } });
}

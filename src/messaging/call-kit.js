import { browser } from 'wxt/browser';
import { Failure, unwrap } from '@/src/failure';
/** Runs in the page. Arguments and results travel as JSON text, because the browser drops their nulls. */
async function invoke(name, method, args) {
  const kit = globalThis.lastclickKits?.[name];
  return kit ? JSON.stringify(await kit(method, JSON.parse(args))) : '';
}
const pageGone = () => new Failure('STALE', 'The page changed or closed. Look at it again, then retry.');
/** The kit's methods in one document. The first call injects the kit. */
export function kitIn(name, { tabId, documentId }) {
  const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
  const call = async (method, args) => {
    const run = async () =>
      (await browser.scripting.executeScript({ ...where, func: invoke, args: [name, method, JSON.stringify(args)] }))[0]
        ?.result;
    const reply = await run();
    if (reply !== '') return reply;
    await browser.scripting.executeScript({ ...where, files: [`/${name}-kit.js`] });
    return run();
  };
  const method =
    (key) =>
    async (...args) => {
      const reply = await call(key, args).catch(() => undefined);
      if (!reply) throw pageGone();
      return unwrap(JSON.parse(reply)).value;
    };
  // Without the exception for `then`, awaiting the kit itself would call into the page.
  return new Proxy({}, { get: (_, key) => (key === 'then' ? undefined : method(key)) });
}

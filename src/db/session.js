import { storage } from 'wxt/utils/storage';
let writes = Promise.resolve();
function inTurn(write) {
  const done = writes.then(write);
  writes = done.catch(() => undefined);
  return done;
}
export function sessionItem(name, fallback) {
  const key = `session:${name}`;
  const get = async () => (await storage.getItem(key)) ?? fallback;
  return {
    get,
    update: (change) =>
      inTurn(async () => {
        const value = change(await get());
        await storage.setItem(key, value);
        return value;
      }),
    remove: () => inTurn(() => storage.removeItem(key)),
    watch: (changed) => storage.watch(key, (value) => changed(value ?? fallback)),
  };
}

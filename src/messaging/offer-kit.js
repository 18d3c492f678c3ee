import { errorBody } from '@/src/failure';
/** Makes a kit's methods callable by the worker. A second injection keeps the first one's state. */
export function offerKit(name, create) {
  const kits = (globalThis.lastclickKits ??= {});
  if (kits[name]) return;
  const api = create();
  kits[name] = async (method, args) => {
    try {
      return { ok: true, value: await Reflect.apply(Reflect.get(api, method), api, args) };
    } catch (error) {
      return { ok: false, error: errorBody(error) };
    }
  };
}

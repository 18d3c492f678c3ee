import { defineExtensionMessaging } from '@webext-core/messaging';
import { errorBody, unwrap } from '@/src/failure';
const messenger = defineExtensionMessaging();
/** One direction of messages. `identify` says who the browser reports as the sender, and throws for anyone else. */
export function defineChannel(prefix, identify) {
  return {
    send: async (name, input) => unwrap(await messenger.sendMessage(`${prefix}.${name}`, input)).value,
    serve(handlers) {
      for (const [name, handle] of Object.entries(handlers)) {
        messenger.onMessage(`${prefix}.${name}`, async ({ data, sender }) => {
          try {
            return { ok: true, value: await handle(data, identify(sender)) };
          } catch (error) {
            return { ok: false, error: errorBody(error) };
          }
        });
      }
    },
  };
}

import { db } from '@/src/db/database';
import { settingsSchema } from './schema';
export async function getSettings() {
  const rows = await db.settings.toArray();
  return settingsSchema.parse(Object.fromEntries(rows.map(({ id, value }) => [id, value])));
}
export async function setSetting(name, value) {
  await db.settings.put({ id: name, value, updatedAt: Date.now() });
}

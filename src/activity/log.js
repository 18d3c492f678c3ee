import { db } from '@/src/db/database';
const KEPT = 5000;
export async function logCall(entry) {
  await db.activity.add({ id: crypto.randomUUID(), ...entry });
  const extra = (await db.activity.count()) - KEPT;
  if (extra > 0) await db.activity.orderBy('at').limit(extra).delete();
}
export const recentActivity = (limit) => db.activity.orderBy('at').reverse().limit(limit).toArray();

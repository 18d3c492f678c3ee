import { Dexie } from 'dexie';
import { TABLES } from './tables';
export const db = new Dexie('lastclick');
db.version(1).stores(Object.fromEntries(Object.entries(TABLES).map(([name, { indexes }]) => [name, indexes])));
/** Calls back after a write to one of these tables, by this context or any other that is running. */
export function watchTables(names, changed) {
  const listener = (parts) => {
    const touched = (name) => Object.keys(parts).some((part) => part.startsWith(`idb://${db.name}/${name}/`));
    if ('all' in parts || names.some(touched)) changed();
  };
  Dexie.on('storagemutated', listener);
  return () => Dexie.on.storagemutated.unsubscribe(listener);
}

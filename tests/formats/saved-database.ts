interface Layout {
  keyPath: string | string[] | null;
  indexes: { name: string; keyPath: string | string[]; unique: boolean; multiEntry: boolean }[];
}

/** A database as IndexedDB itself holds it, with nothing of Dexie or of today's schemas. */
export interface SavedDatabase {
  name: string;
  /** Ten times Dexie's version. */
  version: number;
  layout: Record<string, Layout>;
  rows: Record<string, [key: IDBValidKey, value: unknown][]>;
}

export interface Saved {
  /** The backup format whose rows these are. */
  format: number;
  databases: SavedDatabase[];
}

const settled = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function dump(name: string): Promise<SavedDatabase> {
  const database = await settled(indexedDB.open(name));
  const saved: SavedDatabase = { name, version: database.version, layout: {}, rows: {} };
  for (const table of database.objectStoreNames) {
    const store = database.transaction(table).objectStore(table);
    const indexes = [...store.indexNames].map((index) => {
      const { keyPath, unique, multiEntry } = store.index(index);
      return { name: index, keyPath, unique, multiEntry };
    });
    const [keys, values] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
    saved.layout[table] = { keyPath: store.keyPath, indexes };
    saved.rows[table] = keys.map((key, at) => [key, values[at]]);
  }
  database.close();
  return saved;
}

export async function dumpDatabases(): Promise<SavedDatabase[]> {
  return Promise.all(
    (await indexedDB.databases())
      .map(({ name }) => name!)
      .toSorted()
      .map(dump),
  );
}

/** Leaves a database as the build that saved it did. */
export async function putBack({ name, version, layout, rows }: SavedDatabase): Promise<void> {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [table, { keyPath, indexes }] of Object.entries(layout)) {
      const store = opening.result.createObjectStore(table, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const [key, value] of rows[table]!) store.add(value, keyPath === null ? key : undefined);
    }
  };
  (await settled(opening)).close();
}

export const toText = (saved: Saved): string =>
  JSON.stringify(saved, (_, value) => (value instanceof Float32Array ? { $float32: [...value] } : value), 1);

export const fromText = (text: string): Saved =>
  JSON.parse(text, (_, value) => (value?.$float32 ? new Float32Array(value.$float32) : value));

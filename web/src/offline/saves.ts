// Practice tables, in IndexedDB: unlike localStorage, it says when a write is on the disk.

import { Refusal } from "../net/refusal";
import type { Phase } from "../wire.generated";

export interface Save {
  id: string;
  game: string;
  phase: Phase;
  /** When it last changed, as `Date.now()`. */
  touched: number;
  /** Only Python reads this. */
  text: string;
}

const TABLES = "tables";

async function transact<T>(
  mode: IDBTransactionMode,
  work: (tables: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  let database: IDBDatabase | undefined;
  try {
    // Opened each time, because Safari drops the connections of a page in the background.
    const opening = indexedDB.open("paizhuo.practice");
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLES, { keyPath: "id" });
    database = await new Promise<IDBDatabase>((resolve, reject) => {
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    });
    const transaction = database.transaction(TABLES, mode, { durability: "strict" });
    const request = work(transaction.objectStore(TABLES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return request.result;
  } catch {
    throw new Refusal("no_storage");
  } finally {
    database?.close();
  }
}

export const saves = {
  all: () => transact<Save[]>("readonly", (tables) => tables.getAll()),
  get: (id: string) => transact<Save | undefined>("readonly", (tables) => tables.get(id)),
  put: (save: Save) => transact("readwrite", (tables) => tables.put(save)),
  delete: (id: string) => transact("readwrite", (tables) => tables.delete(id)),
};

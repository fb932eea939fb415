import { fetchText } from "../server_files.ts";

export interface Listed {
  readonly name: string;
  readonly writtenMs: number;
}

/** Named texts that outlast the page. Each write is whole or not at all. */
export interface RecordStore {
  list(): Promise<Listed[]>;
  read(name: string): Promise<string>;
  write(name: string, text: string): Promise<unknown>;
  remove(name: string): Promise<unknown>;
}

export const SERVER_STORE: RecordStore = {
  list: async () => JSON.parse(await fetchText("records.json")),
  read: (name) => fetchText(`records/${name}`),
  write: (name, body) => fetchText(`records/${name}`, { method: "PUT", body }),
  remove: (name) => fetchText(`records/${name}`, { method: "DELETE" }),
};

const TABLE = "records";

async function transact<Result>(
  mode: IDBTransactionMode,
  ask: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  // Several exported sites may share a host, and each keeps its own.
  const opening = indexedDB.open(`thirdrail ${new URL(".", location.href).pathname}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "name" });
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = database.transaction(TABLE, mode);
  const request = ask(transaction.objectStore(TABLE));
  database.close();
  return await new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** For an exported site, which has no server. */
export const BROWSER_STORE: RecordStore = {
  list: async () =>
    (await transact<Listed[]>("readonly", (table) => table.getAll())).map((
      { name, writtenMs },
    ) => ({ name, writtenMs })),
  read: async (name) =>
    (await transact<{ text: string }>("readonly", (table) => table.get(name))).text,
  write: (name, text) =>
    transact("readwrite", (table) => table.put({ name, text, writtenMs: Date.now() })),
  remove: (name) => transact("readwrite", (table) => table.delete(name)),
};

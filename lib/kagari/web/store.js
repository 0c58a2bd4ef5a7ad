/**
 * One game's saves, in a database of its own. It is opened when first used, and again once the
 * browser has closed it.
 * @implements {Store}
 */
export class BrowserStore {
  #name;
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} id */
  constructor(id) {
    this.#name = `kagari/${id}`;
  }

  async all() {
    const request = await this.#transact('readonly', (files) => files.getAll());
    return request.result;
  }

  /**
   * @param {string[]} paths
   * @param {Saved[]} records
   */
  async replace(paths, records) {
    await this.#transact('readwrite', (files) => {
      for (const path of paths) {
        files.delete(path);
        files.delete(IDBKeyRange.bound(`${path}/`, `${path}0`, false, true)); // "0" follows "/".
      }
      for (const record of records) files.put(record);
    });
  }

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => Result} work
   * @returns {Promise<Result>}
   */
  async #transact(mode, work) {
    const transaction = (this.#database ??= await this.#open()).transaction('files', mode);
    return new Promise((resolve, reject) => {
      try {
        const result = work(transaction.objectStore('files'));
        transaction.oncomplete = () => resolve(result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        transaction.abort();
        reject(error);
      }
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore('files', { keyPath: 'path' });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#database = undefined;
        };
        resolve(database);
      };
    });
  }
}

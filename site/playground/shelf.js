import { openDB } from 'idb';

const VERSION = 1;

/** The user's own projects, in IndexedDB. Each file is a record, so a key press stores only one. */
export class Shelf {
  /** @type {Promise<import('idb').IDBPDatabase> | undefined} */
  #database;

  /** @returns {Promise<Listing[]>} The latest first. */
  async list() {
    return (await (await this.#open()).getAll('projects')).sort((a, b) => b.time - a.time);
  }

  /**
   * @param {string} id
   * @returns {Promise<{project: Project, slot: Slot} | null>}
   */
  async load(id) {
    const transaction = (await this.#open()).transaction(['projects', 'files']);
    const [listing, records] = await Promise.all([
      transaction.objectStore('projects').get(id), transaction.objectStore('files').getAll(filesOf(id))]);
    if (!listing) return null;
    const files = new Map(records.map(({ path, file }) => [path, file]));
    const slot = { id, revision: listing.revision, files: new Map(files) };
    return { project: { name: listing.name, start: listing.start, files }, slot };
  }

  /**
   * Stores all of it or nothing. It gets a new slot if it has none, or if another tab has used that one since.
   * @param {Project} project
   * @param {Slot | null} earlier
   * @returns {Promise<Slot & {name: string}>}
   */
  async save(project, earlier) {
    const files = new Map(project.files);
    const transaction = (await this.#open()).transaction(['projects', 'files'], 'readwrite');
    const listings = transaction.objectStore('projects');
    const records = transaction.objectStore('files');
    const write = async () => {
      const current = earlier && (await listings.get(earlier.id))?.revision === earlier.revision ? earlier : null;
      const { id, revision, files: stored } = current ?? { id: newId(), revision: 0, files: new Map() };
      const name = current ? project.name : unused(project.name, await listings.getAll());
      await Promise.all([
        listings.put({ id, name, start: project.start, revision: revision + 1, time: Date.now() }),
        ...[...stored.keys()].filter((path) => !files.has(path)).map((path) => records.delete([id, path])),
        ...[...files].filter(([path, file]) => stored.get(path) !== file)
          .map(([path, file]) => records.put({ id, path, file })),
      ]);
      return { id, revision: revision + 1, files, name };
    };
    const [slot] = await Promise.all([write().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    }), transaction.done]);
    return slot;
  }

  /** @param {string} id */
  async remove(id) {
    const transaction = (await this.#open()).transaction(['projects', 'files'], 'readwrite');
    await Promise.all([transaction.objectStore('projects').delete(id),
      transaction.objectStore('files').delete(filesOf(id)), transaction.done]);
  }

  async #open() {
    const forget = () => (this.#database = undefined);
    return (this.#database ??= openDB('kagari-playground', VERSION, {
      upgrade(database) {
        database.createObjectStore('projects', { keyPath: 'id' });
        database.createObjectStore('files', { keyPath: ['id', 'path'] });
      },
      terminated: forget,
    })).catch((error) => {
      forget();
      throw error;
    });
  }
}

/** @param {string} id */
function filesOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join('');
}

/**
 * @param {string} name
 * @param {Listing[]} listings
 */
function unused(name, listings) {
  const taken = new Set(listings.map((listing) => listing.name));
  const stem = name.replace(/ \(\d+\)$/, '');
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${stem} (${count})`;
  return free;
}

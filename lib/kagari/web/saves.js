import { place, walk } from './files.js';

/** The game's own folder, and the player's. */
const KEPT = /^\/(game|home\/player)\//;
/** Emscripten's numbers. */
const ERRNO = { EACCES: 2, ENOSPC: 51 };
const WRITABLE = 3;

/**
 * Keeps what a game writes. Each call that finishes a change waits until the browser has stored it, so that it
 * can fail as a write to a disk does. A file that holds what came with the game is not a save, and so gives
 * way to the next version's.
 */
export class Saves {
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {Map<string, Entry>} */
  #shipped = new Map();
  /** @type {unknown} Why earlier saves could not be read. Writing would then destroy them. */
  #unreadable;
  #files;
  #store;
  #build;

  /**
   * @param {Files} files
   * @param {Store} store
   * @param {string} build
   */
  constructor(files, store, build) {
    this.#files = files;
    this.#store = store;
    this.#build = build;
  }

  /**
   * Lays the saves over the game's files, and watches for changes from then on.
   * @param {Entry[]} shipped Those files, which are already in place.
   */
  async restore(shipped) {
    for (const entry of shipped) {
      if (KEPT.test(entry.path)) this.#shipped.set(entry.path, entry);
    }
    const records = await this.#store.all().catch((error) => {
      this.#unreadable = error;
      return [];
    });
    for (const record of records) this.#restore(record);
    this.#watch();
  }

  /**
   * Notes a file that is being closed or synced. Until then, an emptied file keeps its earlier save.
   * @param {number} descriptor
   * @returns {boolean} Whether it can have changed.
   */
  finishing(descriptor) {
    const stream = this.#files.getStream(descriptor);
    return stream !== null && (stream.flags & WRITABLE) !== 0 && this.#note(this.#files.getPath(stream.node));
  }

  /** @returns {Promise<number>} 0, or an errno. */
  async commit() {
    if (this.#changed.size === 0) return 0;
    const paths = [...this.#changed];
    this.#changed.clear();
    try {
      if (this.#unreadable) throw this.#unreadable;
      await this.#store.replace(paths, paths.flatMap((path) => this.#recordsAt(path)));
      return 0;
    } catch (error) {
      console.warn(`kagari: the browser did not store ${paths.join(', ')}: ${error}`);
      return error instanceof DOMException && error.name === 'QuotaExceededError' ? ERRNO.ENOSPC : ERRNO.EACCES;
    }
  }

  /** @param {Saved} record */
  #restore(record) {
    const files = this.#files;
    if (record.deletedFrom && record.deletedFrom !== this.#build) return;
    // A later version may have a file where the game had made a folder, or the other way round.
    const parts = record.path.split('/');
    const above = parts.map((_, count) => parts.slice(0, count).join('/')).slice(2);
    for (const path of above) {
      const { exists, object } = files.analyzePath(path);
      if (exists && !files.isDir(object.mode)) files.unlink(path);
    }
    if (record.bytes || record.deletedFrom || this.#shipped.get(record.path)?.bytes) {
      for (const [path, node] of [...walk(files, record.path)].reverse()) {
        if (files.isDir(node.mode)) files.rmdir(path);
        else files.unlink(path);
      }
    }
    if (record.deletedFrom) return;
    place(files, record);
    if (record.time) files.utime(record.path, record.time, record.time);
  }

  #watch() {
    const files = this.#files;
    const { mkdir, rename, rmdir, truncate, unlink, write } = files;
    /** @type {(original: (...paths: string[]) => void, count: number) => (...paths: string[]) => void} */
    const noting = (original, count) => (...given) => {
      const before = given.slice(0, count).map((path) => files.analyzePath(path).path);
      const result = original(...given);
      given.slice(0, count).forEach((path, index) => this.#note(before[index] ?? files.analyzePath(path).path));
      return result;
    };
    Object.assign(files, { mkdir: noting(mkdir, 1), rmdir: noting(rmdir, 1), unlink: noting(unlink, 1) });
    files.rename = noting(rename, 2);
    // Opening a file empties it by its node, which is no change until it is closed.
    files.truncate = (file, length) => {
      truncate(file, length);
      if (typeof file === 'string') this.#note(files.analyzePath(file).path);
    };
    files.write = (stream, ...rest) => {
      const { node } = stream;
      const path = files.getPath(node);
      this.#note(path);
      // The shipped bytes have to stay as they are, to be compared with.
      if (node.contents && this.#isShipped(node.contents, path)) node.contents = node.contents.slice();
      return write(stream, ...rest);
    };
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} path
   */
  #isShipped(bytes, path) {
    return bytes.buffer === this.#shipped.get(path)?.bytes?.buffer;
  }

  /** @param {string | null} path */
  #note(path) {
    if (path === null || !KEPT.test(path)) return false;
    this.#changed.add(path);
    return true;
  }

  /**
   * @param {string} top
   * @returns {Saved[]}
   */
  #recordsAt(top) {
    const files = this.#files;
    const present = new Map(walk(files, top));
    /** @type {Saved[]} */
    const records = [];
    for (const [path, node] of present) {
      if (files.isDir(node.mode)) records.push({ path });
      if (!files.isFile(node.mode)) continue;
      const bytes = files.readFile(path);
      const shipped = this.#shipped.get(path)?.bytes;
      const same = shipped?.length === bytes.length && shipped.every((byte, index) => byte === bytes[index]);
      if (!same) records.push({ path, bytes, time: node.mtime });
    }
    const below = `${top}/`;
    const held = [...this.#shipped.keys()].some((path) => path === top || path.startsWith(below));
    if (held && !present.has(top)) return [{ path: top, deletedFrom: this.#build }];
    for (const path of held ? this.#shipped.keys() : []) {
      if (path.startsWith(below) && !present.has(path)) records.push({ path, deletedFrom: this.#build });
    }
    return records;
  }
}

import { bytesOf, download } from './download.js';

/**
 * Puts a file or a folder in place, with the folders above it.
 * @param {Files} files
 * @param {Entry} entry
 */
export function place(files, { path, bytes }) {
  files.mkdirTree(bytes ? path.slice(0, path.lastIndexOf('/')) : path);
  if (bytes) files.writeFile(path, bytes, { canOwn: true });
}

/**
 * All that is at or below a path, each folder before what it holds.
 * @param {Files} files
 * @param {string} path
 * @returns {Generator<[string, FileNode]>}
 */
export function* walk(files, path) {
  const { exists, object, path: real } = files.analyzePath(path);
  if (!exists || real !== path) return;
  yield [path, object];
  if (!files.isDir(object.mode)) return;
  for (const name of files.readdir(path)) {
    if (name !== '.' && name !== '..') yield * walk(files, `${path}/${name}`);
  }
}

/** Fonts and instruments, which are listed from the start and downloaded when the game opens one. */
export class LaterFiles {
  /** @type {Map<FileNode, Game['later'][number]>} */
  #missing = new Map();
  #files;
  #onProgress;

  /**
   * @param {Files} files
   * @param {Game['later']} later
   * @param {(share: number | null) => void} onProgress Null once it is over.
   */
  constructor(files, later, onProgress) {
    this.#files = files;
    this.#onProgress = onProgress;
    for (const file of later) {
      place(files, { path: file.path, bytes: new Uint8Array() });
      const node = files.analyzePath(file.path).object;
      node.usedBytes = file.length;
      this.#missing.set(node, file);
    }
  }

  /** @param {number} descriptor Of a file that has just been opened. */
  async complete(descriptor) {
    const node = this.#files.getStream(descriptor)?.node;
    const file = node && this.#missing.get(node);
    if (!node || !file) return;
    node.contents = await bytesOf(download([file], this.#onProgress)[0], file);
    this.#missing.delete(node);
    this.#onProgress(null);
  }
}

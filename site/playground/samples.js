import { Problem } from './problem.js';
import { isText } from './project.js';

/** Downloads the files of the examples and the tutorial. */
export class Samples {
  /** @type {Map<string, Promise<ProjectFile>>} */
  #files = new Map();
  #known;

  /** @param {Sample[]} list */
  constructor(list) {
    this.list = list;
    this.#known = new Set(list.flatMap((sample) => Object.values(sample.files)));
  }

  /**
   * @param {Sample} sample
   * @returns {Promise<Project>}
   */
  async load({ name, start, files }) {
    const entries = Object.entries(files).map(async ([path, origin]) =>
      /** @type {[string, ProjectFile]} */ ([path, await this.file(origin)]));
    return { name, start, files: new Map(await Promise.all(entries)) };
  }

  /** @param {string} origin */
  file(origin) {
    const file = this.#files.get(origin) ?? this.#download(origin).catch(() => {
      this.#files.delete(origin);
      throw new Problem('missing', origin.slice(0, 250));
    });
    this.#files.set(origin, file);
    return file;
  }

  /** @param {string} origin */
  async #download(origin) {
    const response = this.#known.has(origin) && await fetch(`samples/${origin}`);
    if (!response || !response.ok) throw new Error(origin);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A later site may rewrite the code, so a link carries that.
    return isText(origin) ? { bytes } : { bytes, origin };
  }
}

import { KIND } from './events.js';
import { place } from './files.js';

const CHOSEN = '/tmp/chosen';
const DOWNLOADS = '/tmp/downloads';

/**
 * Has the browser download a file.
 * @param {string} name
 * @param {BlobPart} bytes
 */
export function handOver(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Files that pass between the game and the player's own machine: dropped, chosen or downloaded. */
export class Exchange {
  /** @type {Map<string, number>} Each file that the game was told to save to, and when it was last sent. */
  #offered = new Map();
  #count = 0;
  #files;

  /**
   * @param {Files} files
   * @param {import('./events.js').Events} events
   */
  constructor(files, events) {
    this.#files = files;
    place(files, { path: DOWNLOADS });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
      event.preventDefault();
      for (const file of [...(event.dataTransfer?.files ?? [])]) {
        events.add({ kind: KIND.drop, words: await this.#take(file) });
      }
    });
  }

  /**
   * @param {boolean} toSave
   * @param {string} patterns Such as "*.png;*.jpg".
   * @returns {Promise<string | null>} A path, or null if the player cancels.
   */
  async choose(toSave, patterns) {
    const endings = patterns.match(/\.\w+/g) ?? [];
    if (toSave) {
      const name = prompt('', `untitled${endings[0] ?? ''}`)?.replaceAll('/', '_');
      if (!name) return null;
      return `${DOWNLOADS}/${name}`;
    }
    // Without a recent click or key, a browser neither shows the dialog nor says so.
    while (!navigator.userActivation.isActive) {
      await new Promise((resolve) => {
        for (const type of ['pointerup', 'keydown']) addEventListener(type, resolve, { once: true });
      });
    }
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    if (!patterns.includes('*.*')) input.accept = endings.join(',');
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    return input.files?.[0] ? this.#take(input.files[0]) : null;
  }

  /** Has the browser download what the game has saved where `choose` told it to. */
  sendSaved() {
    const files = this.#files;
    if (!files.analyzePath(DOWNLOADS).exists) return;
    for (const name of files.readdir(DOWNLOADS).filter((each) => !each.startsWith('.'))) {
      const { object, path } = files.analyzePath(`${DOWNLOADS}/${name}`);
      if (!files.isFile(object.mode) || this.#offered.get(name) === object.mtime) continue;
      this.#offered.set(name, object.mtime);
      handOver(name, files.readFile(path));
    }
  }

  /** @param {File} file */
  async #take(file) {
    const path = `${CHOSEN}/${++this.#count}/${file.name}`;
    place(this.#files, { path, bytes: new Uint8Array(await file.arrayBuffer()) });
    return path;
  }
}

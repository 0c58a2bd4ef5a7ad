import { checkFiles } from './project.js';

/** The project that is open. Its first change makes it the user's own, and each is saved at once. */
export class Work {
  /** Whether it has changes that the shelf has not. */
  unsaved = false;
  /** @type {(outcome: {error?: unknown, copied?: boolean}) => void} */
  onSaved = () => {};
  #saving = Promise.resolve();
  #waiting = false;
  #shelf;

  /**
   * @param {import('./shelf.js').Shelf} shelf
   * @param {Project} project
   * @param {Slot | null} [slot]
   */
  constructor(shelf, project, slot = null) {
    this.#shelf = shelf;
    this.project = project;
    this.slot = slot;
  }

  /**
   * Adds or replaces all of these files, or throws a Problem.
   * @param {[path: string, bytes: Uint8Array<ArrayBuffer>][]} entries
   */
  put(entries) {
    this.expectRoom(entries.map(([path, bytes]) => [path, bytes.length]));
    for (const [path, bytes] of entries) this.project.files.set(path, { bytes });
    this.#save();
  }

  /** @param {[path: string, size: number][]} sizes */
  expectRoom(sizes) {
    const replaced = new Set(sizes.map(([path]) => path));
    const kept = [...this.project.files].filter(([path]) => !replaced.has(path));
    checkFiles([...kept.map(([path, { bytes }]) => /** @type {[string, number]} */ ([path, bytes.length])), ...sizes]);
  }

  /** @param {string} path */
  remove(path) {
    this.project.files.delete(path);
    this.#save();
  }

  /** @param {string} name */
  rename(name) {
    this.project.name = name;
    this.#save();
  }

  /** Waits for the saves that have begun. */
  settled() {
    return this.#saving;
  }

  #save() {
    this.unsaved = true;
    if (this.#waiting) return;
    this.#waiting = true;
    this.#saving = this.#saving.then(async () => {
      this.#waiting = false;
      const earlier = this.slot;
      try {
        const { name, ...slot } = await this.#shelf.save(this.project, earlier);
        if (slot.id !== earlier?.id) this.project.name = name;
        this.slot = slot;
        this.unsaved = this.#waiting;
        this.onSaved({ copied: earlier !== null && slot.id !== earlier.id });
      } catch (error) {
        this.onSaved({ error });
      }
    });
  }
}

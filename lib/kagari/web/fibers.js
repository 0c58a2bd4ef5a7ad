/** Unwinds a Fiber that has ended, so that the browser has its stack back at once. */
const FINISHED = Symbol('finished');

/** Ruby's Fibers. Each is a call into the module, and all but one of them are suspended. */
export class Fibers {
  /** @type {Map<number, () => void>} */
  #suspended = new Map();
  #start;
  #onError;

  /**
   * @param {(context: number, stack: number) => Promise<unknown>} start Runs a new Fiber.
   * @param {(error: unknown) => void} onError
   */
  constructor(start, onError) {
    this.#start = start;
    this.#onError = onError;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} newStack Where the stack of `to` begins, if it has yet to start.
   * @param {number} finished Whether `from` has ended.
   * @returns {Promise<void>} When `from` is to go on.
   */
  switch(from, to, newStack, finished) {
    if (newStack) {
      queueMicrotask(() => this.#start(to, newStack).catch((error) => error === FINISHED || this.#onError(error)));
    } else {
      this.#suspended.get(to)?.();
      this.#suspended.delete(to);
    }
    return finished ? Promise.reject(FINISHED) : new Promise((resume) => this.#suspended.set(from, resume));
  }

  /** @param {number} context Of a Fiber that Ruby has collected. */
  forget(context) {
    this.#suspended.delete(context);
  }
}

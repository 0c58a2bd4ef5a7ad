/** Unwinds a Fiber that has ended, so that the browser has its stack back at once. */
const FINISHED = Symbol('finished');

/** Ruby's Fibers. Each is a call into the module, and all but one of them are suspended. */
export class Fibers {
  /** @type {Map<number, (collected: number) => void>} */
  #suspended = new Map();
  /** @type {Map<number, {collected: boolean}>} */
  #started = new Map();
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
   * @returns {Promise<number>} 0 when `from` is to go on, or 1 if it is to trap: see release/web/main.c.
   */
  switch(from, to, newStack, finished) {
    if (newStack) {
      const fiber = { collected: false };
      this.#started.set(to, fiber);
      queueMicrotask(() => this.#start(to, newStack)
        .catch((error) => error === FINISHED || fiber.collected || this.#onError(error)));
    } else {
      this.#suspended.get(to)?.(0);
      this.#suspended.delete(to);
    }
    return finished ? Promise.reject(FINISHED) : new Promise((resume) => this.#suspended.set(from, resume));
  }

  /** @param {number} context Of a Fiber that Ruby has collected. */
  forget(context) {
    const fiber = this.#started.get(context);
    if (fiber) {
      fiber.collected = true;
      this.#suspended.get(context)?.(1);
    }
    this.#started.delete(context);
    this.#suspended.delete(context);
  }
}

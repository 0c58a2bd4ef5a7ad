import { Pacer } from './pacer.js';

/** The longest that a loop which never waits may keep the browser from drawing, in milliseconds. */
const PATIENCE = 12;

/** Each way in which the game lets the browser run. None of them ends while the page is hidden. */
export class Time {
  #pacer = new Pacer(() => performance.now(), () => new Promise(requestAnimationFrame));
  #rested = 0;
  #polls = 0;

  /** @param {number} seconds 0 for a game that never waits. */
  async waitForRefresh(seconds) {
    if (seconds === 0) return;
    await this.#pacer.wait(seconds * 1000);
    this.#noteRest();
  }

  /** @param {number} seconds */
  async sleep(seconds) {
    const longest = 2 ** 31 - 1;
    await new Promise((resolve) => setTimeout(resolve, Math.min(Math.ceil(seconds * 1000), longest)));
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
    }
    this.#noteRest();
  }

  /** Called whenever the game reads its input. */
  async stayResponsive() {
    if (++this.#polls > 1 && performance.now() - this.#rested > PATIENCE) await this.sleep(0);
  }

  #noteRest() {
    this.#rested = performance.now();
    this.#polls = 0;
  }
}

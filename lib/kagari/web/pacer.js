/** Refreshes that the display's rate is judged from. */
const REMEMBERED = 30;
/** A rate this close to a whole number of refreshes is taken to be it, so that no frame is doubled or lost. */
const TOLERANCE = 0.015;

/** Keeps a game's own frame rate, on the refreshes of any display. Times are in milliseconds. */
export class Pacer {
  #due = -Infinity;
  #refresh = -Infinity;
  #woke = -Infinity;
  #interval = 1000 / 60;
  /** @type {number[]} */
  #gaps = [];
  #now;
  #nextRefresh;

  /**
   * @param {() => number} now
   * @param {() => Promise<number>} nextRefresh Gives the time of it.
   */
  constructor(now, nextRefresh) {
    this.#now = now;
    this.#nextRefresh = nextRefresh;
  }

  /**
   * Waits until the next frame is due.
   * @param {number} period
   */
  async wait(period) {
    this.#due += period;
    // A slow display shows only some of the frames. A slow game must not be taken for one.
    const hasTime = this.#now() - this.#woke < Math.max(this.#interval / 4, 8);
    if (hasTime && this.#isDue()) return;

    do this.#measure(await this.#nextRefresh());
    while (!this.#isDue());
    this.#woke = this.#now();

    // Time that was lost is given up, so the game never hurries.
    const refreshes = Math.round(period / this.#interval);
    const locked = Math.abs(refreshes * this.#interval - period) < period * TOLERANCE;
    this.#due = locked ? this.#refresh : Math.max(this.#due, this.#refresh - this.#interval / 2);
  }

  #isDue() {
    return this.#due < this.#refresh + this.#interval / 2;
  }

  /** @param {number} refresh */
  #measure(refresh) {
    const gap = refresh - this.#refresh;
    this.#refresh = refresh;
    if (!(gap > 1 && gap < 100)) return;
    this.#gaps = [...this.#gaps.slice(1 - REMEMBERED), gap];
    // A longer gap holds a refresh that was missed.
    const typical = [...this.#gaps].sort((a, b) => a - b)[this.#gaps.length >> 2];
    const single = this.#gaps.filter((each) => each < typical * 1.5);
    this.#interval = single.reduce((sum, each) => sum + each) / single.length;
  }
}

/** In the order of PageEvent::Kind in src/platform/display_web.cpp. */
export const KIND = { key: 0, button: 1, wheel: 2, text: 3, composition: 4, clipboard: 5, drop: 6 };

/** A game that reads no input must not make the queue grow for ever. */
const MOST = 10_000;

/** What has happened since the game last asked. */
export class Events {
  /** @type {GameEvent[]} */
  #queue = [];

  /** @param {GameEvent} event */
  add(event) {
    if (this.#queue.push(event) > MOST) this.#queue.shift();
  }

  /** @param {string} text */
  addText(text) {
    for (const character of text) this.add({ kind: KIND.text, words: character });
  }

  take() {
    return this.#queue.shift();
  }
}

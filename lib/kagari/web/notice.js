import { words } from './words.js';

/** What covers the game before it starts and after it ends. All that it shows is set as text. */
export class Notice {
  #box = /** @type {HTMLElement} */ (document.getElementById('notice'));
  #hint = Object.assign(document.createElement('div'), { className: 'hint', hidden: true });
  /** @type {Map<string, string>} */
  #hints = new Map();

  constructor() {
    this.#box.before(this.#hint);
    this.#part('button').addEventListener('click', () => location.reload());
  }

  /** @param {number} share From 0 to 1. */
  progress(share) {
    this.#part('progress').value = share;
  }

  hide() {
    this.#box.hidden = true;
  }

  /**
   * A line at the top, while the game goes on.
   * @param {'fetching' | 'unfocused'} topic
   * @param {boolean} shown
   * @param {string} [more]
   */
  hint(topic, shown, more = '') {
    if (shown) this.#hints.set(topic, `${words[topic]} ${more}`.trim());
    else this.#hints.delete(topic);
    this.#hint.textContent = [...this.#hints.values()].at(-1) ?? '';
    this.#hint.hidden = this.#hints.size === 0;
  }

  /**
   * @param {'ended' | 'failed' | 'cannotLoad'} outcome
   * @param {string} [details]
   */
  finish(outcome, details = '') {
    this.#hint.remove();
    this.#box.hidden = false;
    this.#box.dataset.outcome = outcome;
    this.#part('progress').hidden = true;
    this.#part('p').textContent = words[outcome];
    Object.assign(this.#part('pre'), { textContent: details, hidden: !details });
    this.#part('button').textContent = outcome === 'ended' ? words.again : words.retry;
    this.#part('button').hidden = false;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   */
  #part(tag) {
    return /** @type {HTMLElementTagNameMap[Tag]} */ (this.#box.querySelector(tag));
  }
}

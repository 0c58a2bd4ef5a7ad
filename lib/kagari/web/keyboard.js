import { KIND } from './events.js';
import { SCANCODES, isForBrowser } from './keys.js';

/** What the game takes besides keys. */
const TYPING = { nothing: 0, characters: 1, inputMethod: 2 };
/** The keyCode of a key that an input method has taken. */
const COMPOSING = 229;

/** Keys, typed text, the input method and the clipboard. */
export class Keyboard {
  /** What Alt+Enter does, if the game is not to see it. @type {(() => void) | null} */
  onAltEnter = null;
  /** @type {Set<string>} */
  #held = new Set();
  #typing = TYPING.nothing;
  #field = document.createElement('textarea');
  #events;

  /**
   * @param {HTMLElement} stage
   * @param {import('./events.js').Events} events
   * @param {AbortSignal} signal Gives the keys back to the page.
   */
  constructor(stage, events, signal) {
    this.#events = events;
    addEventListener('keydown', (event) => this.#down(event), { signal });
    addEventListener('keyup', (event) => this.#up(event), { signal });
    addEventListener('blur', () => this.#releaseAll(), { signal });
    addEventListener('paste', (event) => {
      event.preventDefault();
      events.add({ kind: KIND.clipboard, words: event.clipboardData?.getData('text/plain') ?? '' });
    }, { signal });

    const field = Object.assign(this.#field, { hidden: true, autocapitalize: 'off', spellcheck: false });
    field.addEventListener('input', (event) => this.#read(/** @type {InputEvent} */ (event).isComposing));
    field.addEventListener('compositionend', () => {
      events.add({ kind: KIND.composition, words: '' });
      this.#read(false);
    });
    // A tablet shows its keyboard only for a field that is focused by a touch.
    stage.addEventListener('pointerup', () => this.#typing === TYPING.inputMethod && field.focus());
    stage.addEventListener('mousedown', (event) => this.#typing === TYPING.inputMethod && event.preventDefault());
    stage.append(field);
  }

  /**
   * @param {string} code As KeyboardEvent has it.
   * @param {boolean} held
   * @param {string} [label] What is printed on it.
   */
  set(code, held, label = '') {
    const scancode = SCANCODES.get(code);
    if (scancode === undefined || (!held && !this.#held.has(code))) return;
    const value = held ? 1 + Number(this.#held.has(code)) : 0;
    if (held) this.#held.add(code);
    else this.#held.delete(code);
    const letter = /^[a-z]$/i.test(label) ? label.toLowerCase().charCodeAt(0) : 0;
    this.#events.add({ kind: KIND.key, code: scancode, value, label: letter });
  }

  /** @param {number} typing */
  setTyping(typing) {
    if (typing === this.#typing) return;
    this.#typing = typing;
    this.#field.value = '';
    this.#field.hidden = typing !== TYPING.inputMethod;
    if (this.#field.hidden) this.#field.blur();
    else if (document.hasFocus()) this.#field.focus({ preventScroll: true });
  }

  /**
   * Where an input method is to list its candidates, in CSS pixels.
   * @param {number} left
   * @param {number} top
   * @param {number} height
   */
  placeCaret(left, top, height) {
    Object.assign(this.#field.style, { left: `${left}px`, top: `${top}px`, height: `${height}px` });
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    if (event.isComposing || (event.keyCode === COMPOSING && this.#typing === TYPING.inputMethod)) return;
    if (event.altKey && event.key === 'Enter' && this.onAltEnter) {
      if (!event.repeat) this.onAltEnter();
      return;
    }
    this.set(event.code, true, event.key);
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const character = [...event.key].length === 1 && !shortcut;
    const forField = document.activeElement === this.#field && (character || event.key === 'Dead');
    if (character && !forField && this.#typing !== TYPING.nothing) this.#events.addText(event.key);
    if (!forField && !isForBrowser(event) && SCANCODES.has(event.code)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #up(event) {
    // On a Mac, no key that is let go while Command is held says so.
    if (event.key === 'Meta') this.#releaseAll();
    this.set(event.code, false);
    if (event.key === 'Alt') event.preventDefault();
  }

  #releaseAll() {
    for (const code of this.#held) this.set(code, false);
  }

  /** @param {boolean} composing */
  #read(composing) {
    const { value, selectionEnd } = this.#field;
    if (composing) {
      this.#events.add({ kind: KIND.composition, code: [...value.slice(0, selectionEnd)].length, words: value });
    } else {
      this.#events.addText(value.replaceAll('\n', ''));
      this.#field.value = '';
    }
  }
}

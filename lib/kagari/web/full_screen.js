import { words } from './words.js';

const ICON = '<svg viewBox="0 0 20 20"><path d="M1 7V1h6M13 1h6v6M19 13v6h-6M7 19H1v-6"/></svg>';

/** Full screen, by a button that shows when the pointer is near its corner, by Alt+Enter or because the game asks. */
export class FullScreen {
  #asked = false;
  /** A browser allows it only just after a click or a key. */
  #pending = false;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    if (!document.fullscreenEnabled) return;
    const button = document.createElement('button');
    Object.assign(button, { className: 'full-screen resting', title: words.fullScreen, innerHTML: ICON, tabIndex: -1 });
    button.addEventListener('pointerdown', (event) => event.preventDefault());
    button.addEventListener('click', () => this.toggle());
    stage.after(button);

    let timer = 0;
    /** @param {PointerEvent} event */
    const wake = (event) => {
      // It would be in the way of a game that is played with the pointer.
      if (event.clientY > 120 || event.clientX < innerWidth - 120 || event.buttons) return;
      button.classList.remove('resting');
      clearTimeout(timer);
      timer = window.setTimeout(() => button.classList.add('resting'), 2500);
    };
    for (const type of /** @type {const} */ (['pointermove', 'pointerup'])) stage.addEventListener(type, wake);
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.#pending && this.#enter());
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    if (wanted === this.#asked) return;
    this.#asked = this.#pending = wanted;
    if (!wanted) this.leave();
    else if (navigator.userActivation.isActive) this.#enter();
  }

  toggle() {
    if (document.fullscreenElement) this.leave();
    else this.#enter();
  }

  leave() {
    this.#pending = false;
    if (document.fullscreenElement) document.exitFullscreen();
  }

  #enter() {
    if (!document.fullscreenEnabled) return;
    document.documentElement.requestFullscreen().then(() => (this.#pending = false), () => {});
  }
}

import { KIND } from './events.js';

/** SDL's number for each bit of PointerEvent's `buttons`. */
const BUTTONS = [1, 3, 2];
/** How far a wheel goes in one notch, for each `deltaMode`. */
const NOTCH = [100, 3, 1];

/** The mouse, or the first finger or pen. */
export class Pointer {
  /** In the picture's pixels. */
  x = 0;
  y = 0;
  #buttons = 0;
  #notches = 0;
  #events;

  /**
   * @param {HTMLElement} stage
   * @param {import('./screen.js').Screen} screen
   * @param {import('./events.js').Events} events
   */
  constructor(stage, screen, events) {
    this.#events = events;
    /** @type {number | null} The one that holds a button. */
    let owner = null;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (owner !== null && event.pointerId !== owner) return;
      if (event.type === 'pointerdown') stage.setPointerCapture(event.pointerId);
      if (event.type !== 'pointercancel') {
        this.x = (event.clientX - screen.area.left) / screen.area.scale;
        this.y = (event.clientY - screen.area.top) / screen.area.scale;
      }
      owner = event.buttons ? event.pointerId : null;
      this.#setButtons(event.buttons);
    };
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
      stage.addEventListener(type, follow);
    }
    stage.addEventListener('wheel', (event) => this.#turn(event), { passive: false });
    stage.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** @param {number} buttons */
  #setButtons(buttons) {
    BUTTONS.forEach((code, bit) => {
      const value = (buttons >> bit) & 1;
      if (value !== ((this.#buttons >> bit) & 1)) this.#events.add({ kind: KIND.button, code, value });
    });
    this.#buttons = buttons;
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    if (event.ctrlKey) return; // A pinch, or the browser's zoom.
    event.preventDefault();
    this.#notches -= event.deltaY / NOTCH[event.deltaMode];
    const whole = Math.trunc(this.#notches);
    this.#notches -= whole;
    if (whole) this.#events.add({ kind: KIND.wheel, value: whole });
  }
}

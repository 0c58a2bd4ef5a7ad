const ARROWS = { ArrowUp: '↑', ArrowLeft: '←', ArrowRight: '→', ArrowDown: '↓' };

/**
 * The arrows that a thumb holds, in eight directions.
 * @param {number} x From the middle of the cross, as a share of its width.
 * @param {number} y
 */
export function arrowsAt(x, y) {
  if (Math.hypot(x, y) < 0.1) return [];
  const slope = Math.tan(Math.PI / 6);
  return [
    ...(Math.abs(x) > Math.abs(y) * slope ? [x < 0 ? 'ArrowLeft' : 'ArrowRight'] : []),
    ...(Math.abs(y) > Math.abs(x) * slope ? [y < 0 ? 'ArrowUp' : 'ArrowDown'] : []),
  ];
}

/**
 * Adds a cross and buttons, which show on a touch screen.
 * @param {HTMLElement} stage
 * @param {string[]} codes Of the buttons.
 * @param {import('./keyboard.js').Keyboard} keyboard
 */
export function addTouchKeys(stage, codes, keyboard) {
  const cross = Object.assign(document.createElement('div'), { className: 'cross' });
  const buttons = Object.assign(document.createElement('div'), { className: 'buttons' });
  /** @type {Map<string, HTMLElement>} */
  const keys = new Map();
  /** @type {(parent: HTMLElement, code: string, label: string) => HTMLElement} */
  const addKey = (parent, code, label) => {
    const key = parent.appendChild(Object.assign(document.createElement('div'), { textContent: label }));
    key.dataset.code = code;
    keys.set(code, key);
    return key;
  };
  for (const [code, label] of Object.entries(ARROWS)) addKey(cross, code, label).style.gridArea = code;
  for (const code of codes) addKey(buttons, code, code.replace(/^(Key|Digit)|Left$|ape$/g, ''));

  /** @type {Map<number, string[]>} What each finger holds. */
  const fingers = new Map();
  /** @type {(pad: HTMLElement, codesAt: (event: PointerEvent) => string[]) => void} */
  const listen = (pad, codesAt) => {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.buttons) fingers.set(event.pointerId, codesAt(event));
      else fingers.delete(event.pointerId);
      const held = [...fingers.values()].flat();
      for (const [code, key] of keys) {
        if (held.includes(code) !== key.classList.contains('held')) keyboard.set(code, key.classList.toggle('held'));
      }
    };
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
      pad.addEventListener(type, follow);
    }
    pad.addEventListener('pointerdown', (event) => pad.setPointerCapture(event.pointerId));
    pad.addEventListener('contextmenu', (event) => event.preventDefault());
  };
  listen(cross, ({ clientX, clientY }) => {
    const { left, top, width } = cross.getBoundingClientRect();
    return arrowsAt((clientX - left) / width - 0.5, (clientY - top) / width - 0.5);
  });
  listen(buttons, ({ clientX, clientY }) =>
    codes.filter((code) => keys.get(code) === document.elementFromPoint(clientX, clientY)));

  cross.hidden = buttons.hidden = !matchMedia('(pointer: coarse)').matches;
  addEventListener('touchstart', () => (cross.hidden = buttons.hidden = false), { once: true, passive: true });
  stage.after(cross, buttons);
}

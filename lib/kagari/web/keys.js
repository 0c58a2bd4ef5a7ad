/**
 * @param {string} prefix
 * @param {string} endings
 */
const each = (prefix, endings) => [...endings].map((ending) => prefix + ending).join(' ');

/** Runs of keys by KeyboardEvent's `code`, after the USB usage of the first. SDL's scancodes are those. */
const RUNS = {
  4: `${each('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')} ${each('Digit', '1234567890')} Enter Escape Backspace Tab Space
      Minus Equal BracketLeft BracketRight Backslash`,
  51: `Semicolon Quote Backquote Comma Period Slash CapsLock ${each('F', '123456789')} F10 F11 F12 PrintScreen
       ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock
       NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter ${each('Numpad', '1234567890')}
       NumpadDecimal IntlBackslash ContextMenu Power NumpadEqual F13 F14 F15`,
  133: 'NumpadComma',
  135: 'IntlRo KanaMode IntlYen Convert NonConvert',
  224: 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight',
};

export const SCANCODES = new Map(Object.entries(RUNS).flatMap(([first, codes]) =>
  codes.split(/\s+/).map((code, index) => [code, Number(first) + index])));

/**
 * Whether a key is left to the browser too: to reload, zoom, paste, leave the game or open its tools.
 * @param {Pick<KeyboardEvent, 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>} event
 */
export function isForBrowser({ code, ctrlKey, metaKey, shiftKey }) {
  if (['F5', 'F11', 'F12'].includes(code) || (code === 'Tab' && shiftKey)) return true;
  if (!ctrlKey && !metaKey) return false;
  return /^(Key[LRV]|Digit\d|Minus|Equal|Tab)$/.test(code) || (shiftKey && /^Key[IJ]$/.test(code));
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCANCODES, isForBrowser } from '../../../lib/kagari/web/keys.js';
import { arrowsAt } from '../../../lib/kagari/web/touch_keys.js';

test('each run of keys ends on its USB usage', () => {
  const usages = { KeyA: 4, KeyZ: 29, Digit0: 39, Space: 44, Backslash: 49, Semicolon: 51, F1: 58, ArrowUp: 82,
    Numpad0: 98, F15: 106, NonConvert: 139, MetaRight: 231 };
  for (const [code, usage] of Object.entries(usages)) assert.equal(SCANCODES.get(code), usage, code);
});

test('the browser keeps reloading and pasting, and loses scrolling', () => {
  /** @type {(code: string, ctrlKey?: boolean) => boolean} */
  const keeps = (code, ctrlKey = false) => isForBrowser({ code, ctrlKey, metaKey: false, shiftKey: false });
  assert.deepEqual([keeps('F5'), keeps('KeyR', true), keeps('KeyV', true)], [true, true, true]);
  assert.deepEqual([keeps('Space'), keeps('ArrowDown'), keeps('KeyR'), keeps('KeyS', true)], Array(4).fill(false));
});

test('the cross has eight directions and a middle', () => {
  assert.deepEqual(arrowsAt(0.05, 0), []);
  assert.deepEqual(arrowsAt(0.4, 0.1), ['ArrowRight']);
  assert.deepEqual(arrowsAt(-0.3, -0.3), ['ArrowLeft', 'ArrowUp']);
  assert.deepEqual(arrowsAt(0, 0.9), ['ArrowDown']);
});

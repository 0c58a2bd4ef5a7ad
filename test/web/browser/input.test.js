import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { host, launch } from '../support/chromium.js';
import { Playing, SITE, pack } from '../support/games.js';

const site = await host(SITE);
const browser = await launch();
after(() => browser.close());

const probe = site.url + (await pack('probe', { 'main.rb': `require 'dxruby'
  last = nil
  Window.loop do
    buttons = [M_LBUTTON, M_RBUTTON].select { Input.mouse_down?(_1) }
    state = "keys #{Input.keys.sort} mouse #{Input.mouse_x},#{Input.mouse_y} #{buttons} " \\
            "wheel #{Input.mouse_wheel_pos} pads #{Input.pad_num} #{Input.pad_down?(P_BUTTON0)} x #{Input.x}"
    puts last = state if state != last
    Window.full_screen = true if Input.key_push?(K_F)
  end` }, { flags: ['--touch'] }));

test('keys, the mouse and full screen', async () => {
  const game = await Playing.open(await browser.newContext({ viewport: { width: 400, height: 240 } }), probe);
  const { keyboard, mouse } = game.page;
  await game.prints(/keys \[\]/);
  await keyboard.down('ArrowLeft');
  await keyboard.down('a');
  await game.prints(/keys \[30, 203\].* x -1/);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.prints(/keys \[\]/);
  await mouse.move(140, 100);
  await mouse.down({ button: 'right' });
  await mouse.wheel(0, -100);
  await game.prints(/mouse 200,200 \[1\] wheel 120/);
  assert.equal(await game.page.locator('.cross').isVisible(), false);
  await keyboard.press('f', { delay: 100 });
  await game.page.waitForFunction(() => document.fullscreenElement);
  await game.page.close();
});

test('touch is the mouse, and the on-screen keys are keys', async () => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 960 }, hasTouch: true, isMobile: true });
  const game = await Playing.open(context, probe);
  await game.prints(/keys \[\]/);
  const session = await context.newCDPSession(game.page);
  /** @param {string} code */
  const middle = async (code) => {
    const box = await game.page.locator(`[data-code=${code}]`).boundingBox();
    return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : assert.fail(`${code} is not shown`);
  };
  const places = [await middle('ArrowRight'), await middle('KeyZ'), { x: 600, y: 300 }];
  const touchPoints = places.map((at, id) => ({ ...at, id }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await game.prints(/keys \[44, 205\] mouse 300,150 \[0\]/);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await game.prints(/keys \[\] mouse 300,150 \[\]/);
  await context.close();
});

test('a pad, as the browser reports one', async () => {
  const game = new Playing(await browser.newPage());
  await game.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 0, value: Number(index === 0) }));
    const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [1, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [{ ...pad, timestamp: performance.now() }] });
  });
  await game.page.goto(probe);
  await game.prints(/pads 1/);
  await game.page.evaluate(() => {
    const pad = /** @type {any} */ (navigator.getGamepads()[0]);
    Object.assign(pad.buttons[0], { pressed: false, value: 0 });
    pad.axes[0] = -1;
  });
  await game.prints(/pads 1 false x -1/);
  await game.page.evaluate(() =>
    Object.assign(navigator.getGamepads()[0]?.buttons[0] ?? {}, { pressed: true, value: 1 }));
  await game.prints(/pads 1 true/);
  await game.page.close();
});

test('typing, an input method and the clipboard', async () => {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const game = await Playing.open(context, site.url + (await pack('typing', { 'main.rb': `require 'kagari'
    field = Kagari::TextField.new(focused: true)
    last = nil
    Window.loop do
      field.update
      field.draw
      state = "#{field.text}|#{Input::IME.compositing?}"
      puts last = state if state != last
    end` })));
  await game.page.waitForFunction(() => document.activeElement?.tagName === 'TEXTAREA');
  await game.page.keyboard.type('a b!');
  await game.page.keyboard.press('Backspace');
  await game.prints(/^a b\|false/);
  const session = await context.newCDPSession(game.page);
  await session.send('Input.imeSetComposition', { text: 'かがり', selectionStart: 3, selectionEnd: 3 });
  await game.prints(/^a b\|true/);
  await session.send('Input.insertText', { text: '篝' });
  await game.prints(/^a b篝\|false/);
  await game.page.evaluate(() => navigator.clipboard.writeText('火'));
  await game.page.keyboard.press('Control+v', { delay: 200 });
  await game.prints(/^a b篝火\|/);
  for (const keys of ['Control+a', 'Control+x']) await game.page.keyboard.press(keys, { delay: 200 });
  await game.prints(/^\|false/);
  await game.page.waitForFunction(async () => (await navigator.clipboard.readText()) === 'a b篝火');
  await context.close();
});

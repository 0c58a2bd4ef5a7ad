// What the player sees around the game.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { host, launch } from '../support/chromium.js';
import { Playing, SITE, pack } from '../support/games.js';

const site = await host(SITE);
const browser = await launch();
after(() => browser.close());

const COUNTER = `require 'dxruby'
frames = 0
Window.loop do
  Window.draw_box_fill(0, 0, 319, 479, [255, 128, 0])
  puts "frame #{frames}" if (frames += 1) % 5 == 0
  puts 'pushed' if Input.key_push?(K_SPACE)
  Window.draw_font(330, 0, '火', Font.default) if Input.key_down?(K_F)
end`;
const counter = site.url + (await pack('counter', { 'main.rb': COUNTER }));

/**
 * The colours that the page shows at some places.
 * @param {import('playwright-core').Page} page
 * @param {number[][]} places
 */
async function colours(page, places) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async ({ png, places }) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context?.drawImage(picture, 0, 0);
    return places.map(([x, y]) => context?.getImageData(x, y, 1, 1).data.slice(0, 3).join());
  }, { png, places });
}

for (const device of ['cpu', 'gl']) {
  test(`the picture of the ${device} device fits any window`, async () => {
    const source = `ENV['KAGARI_RENDERER'] = '${device}'\n${COUNTER}`;
    const game = await Playing.open(browser, site.url + (await pack(device, { 'main.rb': source })));
    const [black, orange] = ['0,0,0', '255,128,0'];
    await game.page.setViewportSize({ width: 1000, height: 300 });
    await game.page.locator('canvas:visible').waitFor();
    assert.equal(await game.page.locator('canvas').nth(Number(device === 'gl')).isVisible(), true);
    const later = async () => {
      for (let count = 0; count < 2; count++) await game.page.waitForEvent('console');
    };
    await later();
    assert.deepEqual(await colours(game.page, [[298, 150], [302, 2], [498, 298], [502, 150]]),
      [black, orange, orange, black]);
    await game.page.setViewportSize({ width: 400, height: 900 });
    await later();
    assert.deepEqual(await colours(game.page, [[2, 298], [2, 302], [198, 598], [2, 602]]),
      [black, orange, orange, black]);
    await game.page.close();
  });
}

test('a small game starts within 5 MB, and a font comes when text is drawn', async () => {
  site.sent.length = 0;
  const game = await Playing.open(browser, counter);
  await game.prints(/frame 10/);
  const fonts = () => site.sent.filter(({ path }) => path.includes('ume-')).length;
  assert.ok(site.sent.reduce((sum, { bytes }) => sum + bytes, 0) <= 5e6);
  assert.equal(fonts(), 0);
  const fetched = game.page.waitForResponse(/ume-pgo4/);
  await game.page.keyboard.down('f');
  await fetched;
  assert.equal(fonts(), 1);
  await game.page.close();
});

test('it plays in a frame of another site, which its keys do not scroll', async () => {
  writeFileSync(join(SITE, 'outer.html'),
    `<body style="height: 3000px"><iframe src="${counter}" width=640 height=480></iframe>`);
  const game = await Playing.open(browser, `${site.url.replace('127.0.0.1', 'localhost')}outer.html`);
  await game.prints(/frame 5/);
  await game.page.mouse.click(100, 100);
  for (const key of ['ArrowDown', 'PageDown', 'Space']) await game.page.keyboard.press(key, { delay: 100 });
  await game.prints(/pushed/);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.page.close();
});

test('a game that sleeps pauses while the page is hidden', async () => {
  const path = await pack('sleeper', { 'main.rb': 'loop { puts :tick; sleep 0.05 }' });
  const game = await Playing.open(browser, site.url + path);
  await game.prints(/tick/);
  /** @param {boolean} value */
  const hide = (value) => game.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
  await hide(true);
  const ticks = game.lines.length;
  await game.page.waitForTimeout(1000);
  assert.equal(game.lines.length, ticks);
  const next = game.page.waitForEvent('console');
  await hide(false);
  await next;
  await game.page.close();
});

test('an error shows its file and line, and all of it stays text', async () => {
  const markup = '<img src=x onerror=alert(1)></script>';
  const files = { 'main.rb': `require 'dxruby'\nWindow.caption = '${markup}'\nrequire_relative '<b>敵'`,
    '<b>敵.rb': `Window.loop do\n  raise '${markup}'\nend` };
  const game = await Playing.open(browser, site.url + (await pack('a&amp;b', files)));
  const { outcome, details } = await game.ending();
  assert.equal(outcome, 'failed');
  assert.ok(details?.startsWith('<b>敵.rb:2:in ') && details.includes(markup), String(details));
  assert.equal(await game.page.title(), markup);
  assert.equal(await game.page.locator('h1').textContent(), 'a&amp;b');
  assert.equal(await game.page.locator('img, b').count(), 0);
  await game.page.close();
});

test('a syntax error is shown, and an ordinary end is no error', async () => {
  const broken = await Playing.open(browser, site.url + (await pack('broken', { 'main.rb': '\n\nend' })));
  assert.match(String((await broken.ending()).details), /main\.rb:3: syntax error/);
  const short = await Playing.open(browser, site.url + (await pack('short', { 'main.rb': 'print 1; exit' })));
  assert.deepEqual([await short.ending(), short.lines], [{ outcome: 'ended', details: '' }, ['1']]);
  await Promise.all([broken.page.close(), short.page.close()]);
});

test('an old browser and a broken download each get a plain message', async () => {
  const old = new Playing(await browser.newPage());
  await old.page.addInitScript(() => Reflect.deleteProperty(WebAssembly, 'Suspending'));
  await old.page.goto(counter);
  assert.match(String(await old.page.locator('#notice p').textContent()), /too old/);

  for (const answer of [{ status: 404 }, { body: 'not gzip' }]) {
    const cut = new Playing(await browser.newPage());
    await cut.page.route('**/module-*.bin', (route) => route.fulfill(answer));
    await cut.page.goto(counter);
    const { outcome, details } = await cut.ending();
    assert.equal(outcome, 'cannotLoad');
    assert.match(String(details), /module-\w+\.bin: /);
  }
});

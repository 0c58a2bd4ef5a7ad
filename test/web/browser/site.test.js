// The project's own site, in a subfolder as GitHub Pages would have it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unzipSync } from 'fflate';
import { host, launch } from '../support/chromium.js';
import { ROOT, SITE, ruby } from '../support/games.js';

/** @typedef {import('playwright-core').Page} Page */

execFileSync('node', [join(ROOT, 'site/build/main.js'), join(SITE, 'kagari')]);
const site = await host(SITE);
const home = `${site.url}kagari/`;
const browser = await launch();
after(() => browser.close());

/**
 * A new visitor, who says yes to every question.
 * @param {import('node:test').TestContext} t
 * @param {string} path
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
async function visit(t, path, options) {
  const context = await browser.newContext(options);
  t.after(() => context.close());
  context.setDefaultTimeout(120_000);
  context.on('dialog', (dialog) => dialog.accept(dialog.type() === 'prompt' ? 'ねこ' : undefined));
  const page = await context.newPage();
  await page.goto(home + path);
  return page;
}

/** @type {(page: Page) => Promise<void>} */
const drawing = (page) => page.frameLocator('iframe').locator('canvas:visible').waitFor();
/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const prints = (page, text) => page.locator('#output').filter({ hasText: text }).waitFor();
/** @type {(page: Page, text: string) => Promise<void>} */
const shows = (page, text) => page.locator('.cm-content').filter({ hasText: text }).waitFor();

/** @type {(page: Page, code: string) => Promise<void>} */
async function write(page, code) {
  await page.locator('#open option').first().waitFor({ state: 'attached' });
  await page.locator('#stop').dispatchEvent('click');
  await page.locator('.cm-content').fill(code);
}

/** @type {(page: Page, name: string, bytes: Uint8Array) => Promise<void>} */
async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(([fileName, numbers]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(numbers)], fileName));
    return transfer;
  }, /** @type {const} */ ([name, [...bytes]]));
  await page.locator('.cm-content').dispatchEvent('drop', { dataTransfer });
}

test('every link and picture of every page is there, and no page is wider than a tablet', async (t) => {
  const page = await visit(t, '', { viewport: { width: 768, height: 1024 }, javaScriptEnabled: false });
  const waiting = new Set([`${home}index.html`]);
  for (const url of waiting) {
    assert.ok((await page.request.get(url)).ok(), url);
    if (!url.endsWith('.html')) continue;
    await page.goto(url);
    assert.equal(await page.getAttribute('html', 'lang'), url.includes('.ja.') ? 'ja' : 'en');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768, url);
    const found = await page.$$eval('[href], [src]', (all) => all.map((/** @type {any} */ one) => one.href ?? one.src));
    for (const each of found) waiting.add(each.split('?')[0]);
  }
  assert.equal([...waiting].filter((url) => url.endsWith('.html')).length, 16);
});

test('both games play, on one download of the runtime', async (t) => {
  site.sent.length = 0;
  const page = await visit(t, 'showcase.html');
  await drawing(page);
  await page.getByRole('link', { name: 'Platformer' }).click();
  await drawing(page);
  assert.ok(await page.frames()[1].evaluate(() => document.hasFocus()));
  assert.equal(new Set(site.sent.map(({ path }) => path).filter((path) => path.includes('/module-'))).size, 1);
});

test('the editor opens a file, and saving downloads it', async (t) => {
  const page = await visit(t, 'games/editor.html', { viewport: { width: 1280, height: 720 } });
  await page.locator('canvas:visible').waitFor();
  const chooser = page.waitForEvent('filechooser');
  await page.waitForTimeout(1000); // Playwright takes a moment to stand in for the dialog.
  await page.keyboard.press('Control+o', { delay: 500 });
  await (await chooser).setFiles(join(ROOT, 'src/particles/presets/fire.json'));
  await page.waitForFunction(() => document.title.startsWith('fire'));
  const saved = join(SITE, 'fire.json');
  await ruby('-Ilib', '-rkagari', '-e', 'Kagari::Effect.preset(:fire).save(ARGV[0])', saved);
  for (let count = 0; count < 2; count++) {
    const download = page.waitForEvent('download');
    await page.keyboard.press('Control+s', { delay: 500 });
    assert.equal((await download).suggestedFilename(), 'fire.json');
    assert.equal(readFileSync(await (await download).path(), 'utf8'), readFileSync(saved, 'utf8'));
  }
});

test('every example and every step of both tutorials runs', async (t) => {
  for (const name of ['playground.html', 'playground.ja.html']) {
    const page = await visit(t, name);
    /** @type {Catalog} */
    const { samples } = JSON.parse(await page.locator('#catalog').textContent() ?? '');
    assert.equal(samples.length, 18);
    await drawing(page);
    for (const sample of samples.filter(({ group }) => group === 'tutorial' || !name.includes('.ja.')).reverse()) {
      await page.selectOption('#open', `?sample=${sample.id}`);
      await page.waitForURL(new RegExp(`=${sample.id}$`));
      if (sample.start !== 'main.rb') {
        await prints(page, /2 runs, \d+ assertions, 0 failures, 0 errors/);
        continue;
      }
      const stage = page.frameLocator('iframe');
      await stage.locator('canvas:visible, #notice[data-outcome]').first().waitFor();
      await page.waitForTimeout(500);
      assert.equal(await stage.locator('#notice pre').textContent(), '', sample.id);
      assert.equal(await page.locator('#output').textContent(), '', sample.id);
      assert.ok(await page.frames()[1].evaluate(() => document.hasFocus()), sample.id);
    }
    await page.close();
  }
});

test('her work, with its pictures, is there after a reload, and the sample is unchanged', async (t) => {
  const page = await visit(t, 'playground.html?sample=step1');
  await write(page, 'require "dxruby"; require "json"; puts "<b>#{Image.load("絵.png").width.to_json}</b>"');
  const picture = readFileSync(join(ROOT, 'examples/art/dusk.png'));
  await drop(page, '絵.png', picture);
  await page.locator('#assets img').waitFor();
  await page.click('#rename');
  await page.locator('#open option', { hasText: 'ねこ' }).waitFor({ state: 'attached' });

  await page.goto(`${home}playground.ja.html`);
  await shows(page, 'Image.load');
  await page.keyboard.press('Control+Enter');
  await prints(page, `<b>${picture.readUInt32BE(16)}</b>`);
  const download = page.waitForEvent('download');
  await page.click('#download');
  const zip = unzipSync(readFileSync(await (await download).path()));
  assert.deepEqual(Object.keys(zip).sort(), ['ねこ/main.rb', 'ねこ/絵.png']);
  assert.ok(picture.equals(zip['ねこ/絵.png']));

  await page.selectOption('#open', '?sample=step1');
  await shows(page, 'Kagari::Label');
});

test('a link waits for Run, and runs apart from her work', async (t) => {
  const sender = await visit(t, 'playground.html?sample=boss');
  await write(sender, 'require "dxruby"; File.write("main.rb", "gone"); p [:ran, Image.load("art/ufo.png").width > 0]');
  await sender.click('#share');
  const link = await sender.locator('#sharing[open] input').inputValue();
  assert.ok(link.length < 400, link);

  const page = await visit(t, 'playground.html?sample=boss');
  await write(page, 'puts :mine');
  await page.waitForURL(/work=/);
  const mine = page.url();
  for (const arrive of [() => page.goto(link), () => page.reload()]) {
    await arrive();
    await shows(page, ':ran');
    await page.waitForTimeout(1000);
    assert.equal(await page.locator('iframe').count(), 0);
  }
  await page.click('#run');
  await prints(page, '[:ran, true]');
  const reached = await page.frames()[1].evaluate(() => [() => indexedDB.open('a'), () => parent.document].map((go) => {
    try {
      return String(go());
    } catch (error) {
      return /** @type {Error} */ (error).name;
    }
  }));
  assert.deepEqual(reached, ['SecurityError', 'SecurityError']);

  await page.locator('.cm-content').fill('puts :edited');
  await page.waitForURL(/work=/);
  await page.reload();
  await shows(page, ':edited');
  assert.equal(await page.locator('iframe').count(), 0);
  await page.goto(mine);
  await shows(page, ':mine');

  await page.goto(link.slice(0, -20));
  await page.locator('#message.problem', { hasText: 'cut short' }).waitFor();
});

test('an error shows its file and line in the code', async (t) => {
  const page = await visit(t, 'playground.html?sample=step2');
  await write(page, 'require "kagari"\n\nImage.load("nothing.png")\n');
  await page.getByRole('button', { name: 'main.rb' }).click();
  await page.click('#run');
  assert.equal(await page.locator('.cm-line:has(.cm-lintRange-error)').textContent(), 'Image.load("nothing.png")');
  const details = await page.frameLocator('iframe').locator('#notice pre').textContent();
  assert.match(details ?? '', /things.rb:3.*nothing.png/);

  await write(page, 'x = 1\nx = ) 2\n');
  await page.click('#run');
  await page.locator('.cm-line:has(.cm-lintRange-error)', { hasText: 'x = ) 2' }).waitFor();

  await page.locator('.cm-content').fill('puts :mended; exit');
  await page.frameLocator('iframe').getByRole('button', { name: 'Try again' }).click();
  await prints(page, 'mended');
});

test('a loop that never ends leaves the page working', async (t) => {
  const page = await visit(t, 'playground.html');
  for (const code of ['puts :stuck; loop {}', 'loop { puts :stuck }']) {
    await write(page, code);
    await page.click('#run');
    await prints(page, 'stuck');
    await page.locator('.cm-content').fill('puts :mended');
    await page.click('#run');
    await prints(page, 'mended');
  }
});

test('two tabs on one work lose nothing', async (t) => {
  const first = await visit(t, 'playground.html');
  await write(first, 'puts 0');
  await first.waitForURL(/work=/);
  const url = first.url();
  const second = await first.context().newPage();
  await second.goto(url);
  await write(second, 'puts :second');
  await second.waitForTimeout(500);
  await write(first, 'puts :first');
  await first.locator('#message', { hasText: 'as a copy' }).waitFor();
  await first.waitForURL((now) => now.href !== url);
  await Promise.all([first.reload(), second.reload()]);
  await Promise.all([shows(first, ':first'), shows(second, ':second')]);
});

test('where storage is refused, the page says so and still runs', async (t) => {
  const page = await visit(t, 'index.html');
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto(`${home}playground.html`);
  await write(page, 'puts 6 * 7');
  await page.locator('#message.problem', { hasText: 'QuotaExceededError' }).waitFor();
  await page.click('#run');
  await prints(page, '42');
});

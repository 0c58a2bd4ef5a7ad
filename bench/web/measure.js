// Measures one thing in Chromium, and prints it as JSON.
// Usage: node measure.js start | cpu COUNT STYLE | gl COUNT STYLE | pixi COUNT
import { readFileSync } from 'node:fs';
import { host, launch, runInPage } from '../../test/web/support/chromium.js';
import { Playing, ROOT, SITE, pack } from '../../test/web/support/games.js';

const [what, count, style] = process.argv.slice(2);
const frames = Number(count) > 50_000 && what !== 'cpu' ? 5 : 30;
const browser = await launch();

async function start() {
  const site = await host(SITE);
  const source = 'require "dxruby"\nWindow.loop { Window.draw_circle_fill(320, 240, 50, C_RED) }';
  const url = site.url + (await pack('small', { 'main.rb': source }));
  const times = [];
  for (let run = 0; run < 3; run++) {
    site.sent.length = 0;
    const { page } = await Playing.open(browser, url);
    const mark = await page.waitForFunction(() => performance.getEntriesByName('first frame')[0]?.startTime);
    times.push(await mark.jsonValue());
    await page.close();
  }
  return { ms: times.sort((a, b) => a - b)[1], bytes: site.sent.reduce((sum, { bytes }) => sum + bytes, 0) };
}

async function kagari() {
  const path = await pack('particles', { 'main.rb': readFileSync(`${ROOT}bench/web/particles.rb`) });
  const { output, error } = await runInPage(browser, (await host(SITE)).url + path, {
    words: ['main.rb', count, style, String(frames)], environment: { KAGARI_RENDERER: what },
  });
  if (error) throw new Error(error);
  return JSON.parse(/^\{.*/m.exec(output)?.[0] ?? output);
}

async function pixi() {
  const page = await browser.newPage();
  const body = '<script type=importmap>{"imports": {"pixi.js": "/node_modules/pixi.js/dist/pixi.mjs"}}</script><body>';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${(await host(ROOT)).url}blank`);
  return page.evaluate(`import('/bench/web/pixi.js').then(({ measure }) => measure(${Number(count)}, ${frames}))`);
}

console.log(JSON.stringify(await ({ start, pixi }[what] ?? kagari)()));
await browser.close();

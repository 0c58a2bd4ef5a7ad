// A real Chromium, and a static host on loopback that sends no special headers.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium } from 'playwright-core';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css' };

/** @param {string[]} [flags] */
export function launch(flags = []) {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath,
    // Without a GPU, WebGL is drawn in software.
    args: ['--disable-quic', '--enable-unsafe-swiftshader', ...flags],
  });
}

/** @param {string} folder */
export async function host(folder) {
  /** @type {{path: string, bytes: number}[]} All that has been sent. */
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
    const body = await readFile(join(folder, path)).catch(() => null);
    if (body) sent.push({ path, bytes: body.length });
    response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  server.unref();
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, sent };
}

/**
 * Runs a pack with a command line of its own, in a page that is closed afterwards.
 * @param {import('playwright-core').Browser | import('playwright-core').BrowserContext} browser
 * @param {string} url
 * @param {{words?: string[], environment?: Record<string, string>, folder?: string, seconds?: number}} run
 * @returns {Promise<{status: number, error: string | null, output: string}>}
 */
export async function runInPage(browser, url, { seconds = 600, ...changes }) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const lines = [];
  page.on('console', (message) => lines.push(message.text()));
  const body = `import { play } from './player.js';
    const game = JSON.parse(document.getElementById('game').textContent);
    const { words, environment, folder } = ${JSON.stringify(changes)};
    if (words) game.arguments = [...game.arguments.slice(0, game.arguments.indexOf('--')), ...words];
    play({ ...game, id: null, folder: folder ?? game.folder, environment: { ...game.environment, ...environment } })
      .then(finish);`;
  await page.route('**/main.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  let timer;
  const outcome = await new Promise((resolve, reject) => {
    timer = setTimeout(() => resolve({ status: 1, error: `it took more than ${seconds} s` }), seconds * 1000);
    page.on('crash', () => resolve({ status: 1, error: 'the page crashed' }));
    page.exposeFunction('finish', resolve)
      .then(() => page.goto(url, { waitUntil: 'commit', timeout: 0 })).catch(reject);
  });
  clearTimeout(timer);
  await page.close();
  return { ...outcome, output: lines.join('\n') };
}

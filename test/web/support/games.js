// Packs games with the real runtime, and opens them.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** All that is packed goes below this. */
export const SITE = mkdtempSync(join(tmpdir(), 'kagari-web-'));
process.on('exit', () => rmSync(SITE, { recursive: true }));

/** The browser may be sharing a slow machine. */
const PATIENCE = 180_000;

/** @param {string[]} words */
export function ruby(...words) {
  const env = { KAGARI_RUNTIMES: join(ROOT, 'dist/runtimes'), ...process.env, LC_ALL: 'C.UTF-8' };
  return promisify(execFile)('ruby', words, { cwd: ROOT, env });
}

/**
 * @param {string} name
 * @param {Record<string, string | Uint8Array>} files
 * @param {{flags?: string[], place?: string}} [options]
 * @returns {Promise<string>} The path of its page on the site.
 */
export async function pack(name, files, { flags = [], place = 'games' } = {}) {
  const source = mkdtempSync(join(SITE, 'source-'));
  for (const [path, text] of Object.entries({ '.kagari-id': 'tests', ...files })) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), text);
  }
  await ruby('exe/kagari', 'pack', source, '--web', '--name', name, '--out', join(SITE, place), ...flags);
  return `${place}/${encodeURIComponent(name)}-web/`;
}

/** A page with a game in it, and what the game has printed. */
export class Playing {
  /** @type {string[]} */
  lines = [];
  #read = 0;

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (message) => this.lines.push(message.text()));
    page.on('pageerror', (error) => this.lines.push(`uncaught: ${error.message}`));
  }

  /**
   * @param {import('playwright-core').Browser | import('playwright-core').BrowserContext} browser
   * @param {string} url
   */
  static async open(browser, url) {
    const playing = new Playing(await browser.newPage());
    await playing.page.goto(url);
    return playing;
  }

  /**
   * The next line that matches.
   * @param {RegExp} pattern
   */
  async prints(pattern) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
      const ended = await this.page.locator('#notice[data-outcome]').count();
      const found = this.lines.findIndex((line, index) => index >= this.#read && pattern.test(line));
      if (found >= 0) return this.lines[(this.#read = found + 1) - 1];
      if (ended) break;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`the game did not print ${pattern}, but:\n${this.lines.join('\n')}`);
  }

  /** Waits for the game to end, and gives what the page then says. */
  async ending() {
    const notice = this.page.locator('#notice[data-outcome]');
    return { outcome: await notice.getAttribute('data-outcome'), details: await notice.locator('pre').textContent() };
  }
}

// Runs the project's own Ruby tests and the conformance cases in Chromium, each file in a page of its own.
// Usage: node test/web/suite.js [PATTERN]
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { host, launch, runInPage } from './support/chromium.js';
import { ROOT, SITE, ruby } from './support/games.js';

/** These are about the command, the installers or a desktop, and run nothing in their own process. */
const NOT_FOR_BROWSERS = ['command/', 'docs/', 'editor/', 'install/', 'pack/', 'twin/', 'web/',
  'conformance/conformance_',
  ...['desktop', 'ime', 'presenting', 'typing', 'windows'].map((name) => `window/${name}_`)];
const UNDER_STRESS = ['scenes/time_test.rb', 'scenes/stack_test.rb', 'sprites/lists_test.rb'];
const CASES_UNDER_STRESS = ['api/', 'errors/', 'sprite/'];
const CASES_ON_THE_GPU = ['quirks/', 'render/', 'shader/', 'sprite/', 'window/'];

const pattern = new RegExp(process.argv[2] ?? '');
const trees = ['lib', 'test', 'examples', 'docs', 'sig', 'src/particles/presets'].map((name) => `game/${name}=${name}`);
await ruby('test/web/support/pack_tree.rb', join(SITE, 'tests'), ...trees);
const url = `${(await host(SITE)).url}tests/`;
const browser = await launch();
const context = await browser.newContext();
await context.newPage(); // Keeps its window open, which is slow to make.
const total = { passed: 0, failed: 0, skipped: 0 };

/**
 * @param {string} title
 * @param {() => Promise<typeof total & {details: string}>} work
 */
async function report(title, work) {
  if (!pattern.test(title)) return;
  const started = Date.now();
  const { details, ...tally } = await work();
  for (const key of /** @type {const} */ (['passed', 'failed', 'skipped'])) total[key] += tally[key];
  const counts = `${tally.passed} passed, ${tally.failed} failed, ${tally.skipped} skipped`;
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`${tally.failed ? 'FAIL' : 'ok  '}  ${title.padEnd(52)} ${counts.padEnd(36)} ${seconds} s`);
  if (tally.failed) console.log(details);
}

/**
 * @param {string} file
 * @param {Record<string, string>} [environment]
 */
async function minitest(file, environment) {
  const words = ['-Itest', '-rweb/support/in_browser', `test/${file}`, '--verbose'];
  const { status, error, output } = await runInPage(context, url, { words, environment });
  const closing = /^(\d+) runs, \d+ assertions, (\d+) failures, (\d+) errors, (\d+) skips/m.exec(output);
  const [runs, failures, errors, skipped] = closing?.slice(1).map(Number) ?? [0, 0, 0, 0];
  const details = output.replace(/^.* s = [.S]\n|^ +\d+\) Skipped:\n.*\n.*\n\n/gm, '') + (error ?? '');
  const failed = failures + errors || Number(status !== 0);
  return { passed: runs - failures - errors - skipped, failed, skipped, details };
}

/**
 * The cases share a page, and one that fails is tried again in a new one.
 * @param {string[]} areas
 * @param {string[]} flags
 * @param {Record<string, string>} [environment]
 */
async function conformance(areas, flags, environment) {
  /** @param {string[]} names */
  const run = (names) => runInPage(context, url, {
    words: ['-Itest', ...flags, '-e', 'def system(...) = false; load "test/conformance/run.rb"', ...names], environment,
  });
  const { output, error } = await run(areas);
  const [, passed, failures] = /^(\d+) passed, (\d+) failed/m.exec(output) ?? [];
  if (!passed) return { passed: 0, failed: 1, skipped: 0, details: `${output}\n${error}` };
  const failed = [];
  for (const [, id] of output.matchAll(/^FAIL (\S+):/gm)) {
    const alone = await run([id]);
    if (alone.status !== 0) failed.push(alone.output);
  }
  const all = Number(passed) + Number(failures);
  return { passed: all - failed.length, failed: failed.length, skipped: 0, details: failed.join('\n') };
}

await report('conformance, CPU device', () => conformance([], []));
await report('conformance, GPU device', () => conformance(CASES_ON_THE_GPU, [], { KAGARI_RENDERER: 'gl' }));
await report('conformance, under GC.stress', () => conformance(CASES_UNDER_STRESS, ['-rweb/support/stressed_cases']));
for (const file of readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' }).sort()) {
  if (!file.endsWith('_test.rb') || NOT_FOR_BROWSERS.some((start) => file.startsWith(start))) continue;
  await report(`test/${file}`, () => minitest(file));
}
for (const file of UNDER_STRESS) {
  await report(`test/${file}, under GC.stress`, () => minitest(file, { GC_STRESS: '1' }));
}

await browser.close();
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0;

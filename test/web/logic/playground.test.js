import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fromLink, toLink } from '../../../site/playground/link.js';
import { checkFiles, codeFor, placeFor, placeOfError } from '../../../site/playground/project.js';

const VERSION_1 = '1.H4sIAAAAAAAAA6tWykvMTVWyUno2Y75CcmJJckZqkZKOUnFJYlGJkpVSbmJmnl5RkpKOUlpmTmqxklV0NELMyDhW'
  + 'J1opsahEvzQtX68gL11JB4UHkk1JLEnUL0os10vKzFPSMY6NreUqKC0pVlB_3Dj5cdPkx42rHzcufNy4Xp2Lges_AFtNHfmNAAAA';

/** @param {string} text */
const file = (text) => ({ bytes: new TextEncoder().encode(text) });
/** @param {string} origin */
const borrow = async (origin) => ({ bytes: Uint8Array.of(1, 2, 3), origin });
/** @type {(paths: string[]) => Project} */
const projectOf = (paths) => ({ name: 'a', start: 'main.rb', files: new Map(paths.map((path) => [path, file('')])) });
/** @type {(index: object, body?: string | Buffer) => string} */
const forged = (index, body = '') => {
  const head = JSON.stringify({ name: 'a', start: 'main.rb', ...index });
  return `1.${gzipSync(Buffer.concat([Buffer.from(`${head}\n`), Buffer.from(body)])).toString('base64url')}`;
};

const PROJECT = { name: '星 catcher', start: 'main.rb', files: new Map(/** @type {[string, ProjectFile][]} */ ([
  ['main.rb', file('puts \'こんにちは\'\n')],
  ['art/ufo.png', await borrow('art/ufo.png')],
  ['data/raw.bin', { bytes: Uint8Array.of(0, 10, 255) }],
])) };

test('a link gives back its project, and one of version 1 still does', async () => {
  assert.deepEqual(await fromLink(await toLink(PROJECT), borrow), PROJECT);
  assert.deepEqual(await fromLink(VERSION_1, borrow), PROJECT);
});

test('each picture and sound that a link may name is still among the examples', () => {
  const paths = readFileSync(new URL('linked_files.txt', import.meta.url), 'utf8').trim().split('\n');
  assert.ok(paths.length > 50);
  assert.deepEqual(paths.filter((path) => !existsSync(new URL(`../../../examples/${path}`, import.meta.url))), []);
});

test('a link survives what mail does to it', async () => {
  for (const pasted of [`${VERSION_1}).`, `${VERSION_1}%E3%80%82`, VERSION_1.replace(/.{76}/g, '$&%0D%0A')]) {
    assert.deepEqual(await fromLink(pasted, borrow), PROJECT);
  }
});

test('a link that is cut short or changed is refused', async () => {
  for (let length = 0; length < VERSION_1.length - 1; length += 7) {
    await assert.rejects(fromLink(VERSION_1.slice(0, length), borrow), { key: 'badLink' });
  }
  await assert.rejects(fromLink(`${VERSION_1.slice(0, 150)}AAAA${VERSION_1.slice(154)}`, borrow), { key: 'badLink' });
  await assert.rejects(fromLink('2.abc', borrow), { key: 'newerLink', subject: '2' });
});

test('a link cannot name a file outside the project, or lie about its files', async () => {
  /** @type {[object, string][]} */
  const cases = [
    [{ files: [['main.rb', 0], ['../ruby/x.rb', 0]] }, 'badName'],
    [{ files: [['main.rb', 0], ['/etc/x', 0]] }, 'badName'],
    [{ files: [['main.rb', 0], ['main.rb/x', 0]] }, 'exists'],
    [{ files: [['main.rb', 5]] }, 'badLink'],
    [{ files: [['main.rb', -1], ['a', 1]] }, 'badLink'],
    [{ files: [['other.rb', 0]] }, 'badLink'],
    [{ files: [['main.rb', 0]], name: 7 }, 'badLink'],
    [{ files: [[7, 0]] }, 'badLink'],
    [{ files: 'main.rb' }, 'badLink'],
  ];
  for (const [index, key] of cases) await assert.rejects(fromLink(forged(index), borrow), { key });
  await assert.rejects(fromLink(forged({ files: [['main.rb', 0]] }, Buffer.alloc(3e7)), borrow), { key: 'tooBig' });
});

test('a project that no address can hold is refused', async () => {
  let state = 1;
  const bytes = Uint8Array.from({ length: 900_000 }, () => (state = (state * 48_271) % 2_147_483_647) >> 8);
  await assert.rejects(toLink({ ...PROJECT, files: new Map([['main.rb', { bytes }]]) }), { key: 'linkTooBig' });
});

test('a project has limits, and names that Windows allows', () => {
  checkFiles([['絵/ねこ 1.PNG', 19_000_000], ['.hidden', 0]]);
  assert.throws(() => checkFiles([['a', 20_000_001]]), { key: 'tooBig' });
  assert.throws(() => checkFiles(Array.from({ length: 501 }, (_, index) => [`${index}`, 0])), { key: 'tooBig' });
  assert.throws(() => checkFiles([['a.rb', 0], ['A.RB', 0]]), { key: 'exists' });
  for (const name of ['', 'a//b', 'a\\b', 'a?', 'a.', './a', 'a\nb']) {
    assert.throws(() => checkFiles([[name, 0]]), { key: 'badName' });
  }
});

test('a dropped file takes the place of its one namesake', () => {
  const project = projectOf(['main.rb', 'art/ufo.png', 'a/が.png', 'a/x.png', 'b/x.png']);
  assert.equal(placeFor(project, 'UFO.PNG'), 'art/ufo.png');
  assert.equal(placeFor(project, 'が.png'.normalize('NFD')), 'a/が.png');
  assert.equal(placeFor(project, 'x.png'), 'x.png');
});

test('a file’s name stays text in the code that loads it', () => {
  assert.equal(codeFor('it\'s #{x}.PNG'), 'Image.load(\'it\\\'s #{x}.PNG\')');
  assert.equal(codeFor('a.ogg'), 'Sound.new(\'a.ogg\')');
});

test('an error is placed at the first of the project’s own lines', () => {
  const project = projectOf(['main.rb', 'もの 1.rb']);
  assert.deepEqual(placeOfError(project, 'もの 1.rb:7:in `update\': oops (RuntimeError)\n\tfrom main.rb:3'),
    { path: 'もの 1.rb', line: 7 });
  assert.deepEqual(placeOfError(project, '/ruby/scene.rb:9:in `add\': oops\n\tfrom main.rb:3:in `setup\''),
    { path: 'main.rb', line: 3 });
  assert.deepEqual(placeOfError(project, 'main.rb:1:in `require_relative\': もの 1.rb:2: syntax error'),
    { path: 'もの 1.rb', line: 2 });
  assert.equal(placeOfError(project, 'out of memory'), null);
});

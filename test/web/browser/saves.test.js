import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { host, launch } from '../support/chromium.js';
import { Playing, SITE, pack } from '../support/games.js';

const site = await host(SITE);
const browser = await launch();
after(() => browser.close());

/**
 * Plays a game to its end, and gives what it printed.
 * @param {import('playwright-core').BrowserContext} context
 * @param {string} path
 */
async function output(context, path) {
  const game = await Playing.open(context, site.url + path);
  assert.deepEqual(await game.ending(), { outcome: 'ended', details: '' }, game.lines.join('\n'));
  await game.page.close();
  return game.lines.filter((line) => !line.startsWith('kagari:')).join('\n');
}

const LIST = `puts Dir['**/*.txt'].sort.map { "#{_1}=#{File.read(_1)}" }.join(' ')`;

test('saves outlive a reload and a new version, and belong to one game', async () => {
  const context = await browser.newContext();
  const shipped = { 'level.txt': '1', 'same.txt': '1', 'edited.txt': '11', 'gone.txt': '1', 'old/moved.txt': '1' };
  const first = await pack('saver', { ...shipped, 'main.rb': `require 'dxruby'
    ${LIST}
    unless File.exist?('記録')
      Dir.mkdir('記録')
      File.write('記録/draft', 'A')
      File.rename('記録/draft', '記録/score.txt')
      File.write('same.txt', '1')
      File.open('edited.txt', 'r+') { _1.write('X') }
      File.delete('gone.txt')
      File.rename('old', 'new')
      Image.new(3, 1).save('shot.png')
      File.open('unclosed.txt', 'w').write('U')
    end` });
  assert.equal(await output(context, first), 'edited.txt=11 gone.txt=1 level.txt=1 old/moved.txt=1 same.txt=1');
  assert.equal(await output(context, first),
    'edited.txt=X1 level.txt=1 new/moved.txt=1 same.txt=1 unclosed.txt=U 記録/score.txt=A');

  const newer = { 'level.txt': '2', 'same.txt': '2', 'edited.txt': '2', 'gone.txt': '2' };
  const main = `require 'dxruby'\n${LIST}\nputs Image.load('shot.png').width`;
  assert.equal(await output(context, await pack('saver', { ...newer, 'main.rb': main }, { place: 'elsewhere' })),
    'edited.txt=X1 gone.txt=2 level.txt=2 new/moved.txt=1 same.txt=2 unclosed.txt=U 記録/score.txt=A\n3');
  assert.equal(await output(context, await pack('other', { 'level.txt': '3', 'main.rb': LIST })), 'level.txt=3');
});

const writer = await pack('writer', { 'main.rb': `require 'dxruby'
  puts File.exist?('save') ? File.size('save') : 'none'
  [-> { File.binwrite('save', Random.bytes(File.exist?('save') ? 3_000_000 : 5)) },
   -> { Image.new(1, 1).save('a.png') }].each do |write|
    write.call
    puts 'written'
  rescue SystemCallError, DXRubyError => e
    puts e.class
  end` });

test('a write raises when storage is refused', async () => {
  const context = await browser.newContext();
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('no storage here', 'SecurityError');
    };
  });
  assert.equal(await output(context, writer), 'none\nErrno::EACCES\nDXRuby::DXRubyError');
});

test('a write raises when storage is full, and the earlier save stays', async () => {
  const context = await browser.newContext();
  const session = await context.newCDPSession(await context.newPage());
  await session.send('Storage.overrideQuotaForOrigin', { origin: site.url.slice(0, -1), quotaSize: 1_000_000 });
  assert.equal(await output(context, writer), 'none\nwritten\nwritten');
  assert.equal(await output(context, writer), '5\nErrno::ENOSPC\nwritten');
  assert.match(await output(context, writer), /^5\n/);
});

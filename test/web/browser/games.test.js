// Whole games.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { host, launch, runInPage } from '../support/chromium.js';
import { Playing, ROOT, SITE, pack, ruby } from '../support/games.js';

const site = await host(SITE);
const browser = await launch();
after(() => browser.close());

test('the recorded play-through of the showcase gives the desktop’s pixels', async () => {
  const game = join(SITE, 'showcase');
  cpSync(join(ROOT, 'examples/showcase'), game, { recursive: true });
  cpSync(join(ROOT, 'test/showcase/playthrough.txt'), join(game, 'input.txt'));
  // Machines differ in their fonts, so the game brings this one's.
  cpSync(execFileSync('fc-match', ['-f', '%{file}', 'IPAPGothic'], { encoding: 'utf8' }), join(game, 'font.ttf'));
  appendFileSync(join(game, 'assets.rb'), 'Font.install("#{__dir__}/font.ttf")\n');
  writeFileSync(join(game, 'digests.rb'), `require 'kagari'
    require 'digest'
    require 'tmpdir'
    frames = 0
    Window.after_call[:digest] = lambda do
      next unless (frames += 1) % 200 == 0
      Dir.mktmpdir { Window.get_screen_shot("#{_1}/a.bmp", FORMAT_BMP); puts Digest::MD5.file("#{_1}/a.bmp") }
    end`);
  const { stdout } = await ruby('exe/kagari', 'run', join(game, 'main.rb'), '--headless',
    '--input', join(game, 'input.txt'), '-r', join(game, 'digests.rb'));
  await ruby('exe/kagari', 'pack', game, '--web', '--out', SITE);
  const { output, error } = await runInPage(browser, `${site.url}showcase-web/`, {
    words: ['-r./digests', 'main.rb'],
    environment: { KAGARI_HEADLESS: '1', KAGARI_RUN_SETTINGS: btoa('input\0input.txt') },
    seconds: 1800,
  });
  assert.equal(error, null);
  assert.ok(new Set(stdout.split('\n')).size > 10, stdout);
  assert.equal(output, stdout.trimEnd());
});

test('memory is flat over 20,000 frames in which scripts start and end', async () => {
  const path = await pack('scripts', { 'main.rb': `ENV['KAGARI_HEADLESS'] = '1'
    require 'kagari'
    Window.width = Window.height = 32
    class Busy < Kagari::Scene
      def update
        script { 3.times { wait 5; @last = "frame #{frame}" * 50 } }
        script { wait 1000 }.then { |left| after(3) { left.stop } }
        Fiber.new { Fiber.yield }.resume if frame % 2 == 0
        return unless frame % 5000 == 0 && frame > 0
        GC.start
        puts "frame #{frame}"
        sleep 0.2 until File.exist?("/tmp/chosen/#{frame / 5000}")
      end
    end
    Busy.run` });
  const game = await Playing.open(browser, site.url + path);
  const inPage = await game.page.context().newCDPSession(game.page);
  const inBrowser = await browser.newBrowserCDPSession();
  const megabytes = [];
  for (const frame of [5000, 10_000, 15_000, 20_000]) {
    await game.prints(new RegExp(`frame ${frame}`));
    await inPage.send('HeapProfiler.collectGarbage');
    const { processInfo } = await inBrowser.send('SystemInfo.getProcessInfo');
    const pages = processInfo.filter(({ type }) => type === 'renderer')
      .map(({ id }) => Number(readFileSync(`/proc/${id}/statm`, 'utf8').split(' ')[1]));
    megabytes.push(Math.round(Math.max(...pages) / 256));
    // A dropped file tells the game to go on.
    await game.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([], 'go'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
  }
  console.log(`resident MB: ${megabytes.join(' ')}`);
  assert.ok(megabytes[3] - megabytes[0] < 10, megabytes.join(' '));
  await game.page.close();
});

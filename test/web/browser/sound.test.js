import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { host, launch } from '../support/chromium.js';
import { Playing, SITE, pack } from '../support/games.js';

const site = await host(SITE);
const browser = await launch(['--autoplay-policy=document-user-activation-required']);
after(() => browser.close());

/** A second of 440 Hz. */
const samples = Int16Array.from({ length: 44_100 }, (_, i) => 12_000 * Math.sin((i * 440 * Math.PI) / 22_050));
const header = '52494646ac58010057415645666d7420100000000100010044ac000088580100020010006461746188580100';
const wav = Buffer.concat([Buffer.from(header, 'hex'), Buffer.from(samples.buffer)]);
const SOUNDS = {
  'a.wav': wav,
  'a.ogg': execFileSync('oggenc', ['--quiet', '-'], { input: wav }),
  'a.mp3': execFileSync('lame', ['--quiet', '-', '-'], { input: wav }),
  'a.mid': Buffer.from('4d546864000000060000000100604d54726b0000001000c04900904564860080450000ff2f00', 'hex'),
};

/** Notes the pitch of whatever the page plays. */
function listen() {
  const { connect } = AudioNode.prototype;
  /** @this {AudioNode} @param {AudioNode} destination */
  function tap(destination) {
    const analyser = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
    const levels = new Float32Array(analyser.frequencyBinCount);
    Reflect.apply(connect, this, [analyser]);
    setInterval(() => {
      analyser.getFloatFrequencyData(levels);
      const loudest = Math.max(...levels);
      const hertz = (levels.indexOf(loudest) * this.context.sampleRate) / 8192;
      if (loudest > -70) console.log(`heard ${Math.round(hertz / 20) * 20}`);
    }, 200);
    return Reflect.apply(connect, this, [destination]);
  }
  Object.assign(AudioNode.prototype, { connect: tap });
}

const path = await pack('sounds', { ...SOUNDS, 'main.rb': `require 'dxruby'
  sound = Sound.new(ARGV.first)
  sound.loop_count = -1
  sound.play
  puts 'playing'
  Window.loop {}` });

for (const name of Object.keys(SOUNDS)) {
  test(`${name} is heard after the first click`, async () => {
    site.sent.length = 0;
    const game = new Playing(await browser.newPage());
    await game.page.addInitScript(listen);
    await game.page.route('**/sounds-web/', async (route) => {
      const page = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/html', body: page.replace('"main.rb"', `"main.rb","${name}"`) });
    });
    await game.page.goto(site.url + path);
    await game.prints(/playing/);
    await game.page.mouse.click(100, 100);
    await game.prints(/heard 440/);
    assert.equal(site.sent.some((file) => file.path.includes('sound-font')), name === 'a.mid');
    await game.page.close();
  });
}

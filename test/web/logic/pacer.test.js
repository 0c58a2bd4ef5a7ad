import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pacer } from '../../../lib/kagari/web/pacer.js';

/**
 * Plays a game on a display that is only counted, and gives the time of each frame after the first second.
 * @param {{hertz: number, fps?: number, work?: (frame: number) => number, grain?: number}} game
 */
async function frameTimes({ hertz, fps = 60, work = () => 2, grain = 0.1 }) {
  let now = 0;
  const pacer = new Pacer(() => now, async () => {
    now = (Math.floor((now * hertz) / 1000 + 1e-6) + 1) * (1000 / hertz);
    return Math.round(now / grain) * grain;
  });
  const times = [];
  for (let frame = 0; now < 11_000; frame++) {
    now += work(frame);
    await pacer.wait(1000 / fps);
    if (now > 1000) times.push(now);
  }
  return times;
}

/** @param {number[]} times */
const gaps = (times) => new Set(times.slice(1).map((time, index) => Math.round(time - times[index])));

for (const hertz of [30, 50, 60, 75, 90, 120, 144, 165, 240]) {
  for (const fps of [24, 30, 60, 120]) {
    test(`a game of ${fps} fps keeps its speed at ${hertz} Hz`, async () => {
      const { length } = await frameTimes({ hertz, fps });
      assert.ok(Math.abs(length - fps * 10) <= 4, `${length} frames in 10 s`);
    });
  }
}

test('frames are even where the rate divides that of the display, even on a coarse clock', async () => {
  for (const hertz of [59.94, 60, 120, 240]) {
    assert.deepEqual(gaps(await frameTimes({ hertz, grain: 1 })), new Set([17]), `${hertz} Hz`);
  }
});

test('a game does not hurry after a pause', async () => {
  for (const hertz of [60, 144]) {
    const times = await frameTimes({ hertz, work: (frame) => (frame === 100 ? 5000 : 2) });
    assert.ok(Math.abs(times.length - 300) <= 4, `${times.length} frames at ${hertz} Hz`);
  }
});

test('a game that was slow for a while shows every frame again', async () => {
  const times = await frameTimes({ hertz: 60, work: (frame) => (frame < 100 ? 25 : 10) });
  assert.deepEqual(gaps(times.slice(-300)), new Set([17]));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Fibers } from '../../../lib/kagari/web/fibers.js';

test('a Fiber starts, yields, goes on, and is unwound when it ends', async () => {
  /** @type {unknown[]} */
  const log = [];
  const fibers = new Fibers(async (context, stack) => {
    try {
      log.push(`start on ${stack}`);
      await fibers.switch(context, 1, 0, 0);
      log.push('resumed');
      await fibers.switch(context, 1, 0, 1);
      log.push('after its end');
    } finally {
      log.push('unwound');
    }
  }, (error) => log.push(error));
  await fibers.switch(1, 2, 4096, 0);
  log.push('main');
  await fibers.switch(1, 2, 0, 0);
  await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual(log, ['start on 4096', 'main', 'resumed', 'unwound']);
});

test('a crash in a Fiber is reported', async () => {
  const error = await new Promise((resolve) => {
    new Fibers(() => Promise.reject(new RangeError('deep')), resolve).switch(1, 2, 4096, 0);
  });
  assert.ok(error instanceof RangeError);
});

test('a Fiber that Ruby has collected is told to trap, and that is no crash', async () => {
  /** @type {unknown[]} */
  const log = [];
  const fibers = new Fibers(async (context) => {
    log.push(await fibers.switch(context, 1, 0, 0));
    throw new WebAssembly.RuntimeError('unreachable');
  }, (error) => log.push(error));
  await fibers.switch(1, 2, 4096, 0);
  fibers.forget(2);
  await fibers.switch(1, 2, 4096, 0); // A new one at the same address.
  await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual(log, [1]);
});

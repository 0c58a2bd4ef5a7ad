// Plays one project, in the frame that runner.js makes.
import { play } from '../../lib/kagari/web/player.js';
import { LONGEST_LINE, MESSAGES_A_SECOND, MOST_LINES } from './output.js';

// A window's own messages wait until this frame is idle, which a loop that never ends would not allow. A port's do not.
const { port1: page, port2: pagesEnd } = new MessageChannel();
parent.postMessage(null, '*', [pagesEnd]);

/**
 * @param {StageMessage} message
 * @returns {Promise<any>}
 */
function ask(message) {
  const { port1, port2 } = new MessageChannel();
  page.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @type {[string, boolean][]} */
let lines = [];
let second = 0;
let messages = 0;

function flush() {
  if (lines.length > 0) page.postMessage({ kind: 'print', lines: lines.slice(-MOST_LINES) });
  lines = [];
}

/** @type {(line: string, isError: boolean) => void} */
function print(line, isError) {
  if (lines.push([line.slice(0, LONGEST_LINE), isError]) > 2 * MOST_LINES) lines = lines.slice(-MOST_LINES);
  const now = Math.floor(Date.now() / 1000);
  if (now !== second) [second, messages] = [now, 0];
  if (++messages <= MESSAGES_A_SECOND) flush();
}

// With no origin, this frame could download only from a host that sends special headers.
globalThis.fetch = async (/** @type {unknown} */ url) => {
  const blob = await ask({ kind: 'fetch', url: String(url) });
  return new Response(blob, { status: blob ? 200 : 404 });
};

setInterval(flush, 200);
ask({ kind: 'ready' }).then(async ([game, files, focused]) => {
  if (focused) focus();
  const { error } = await play(game, { files, print });
  flush();
  page.postMessage({ kind: 'ended', error });
});

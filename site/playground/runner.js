import { counted } from '../../lib/kagari/web/download.js';
import { Problem } from './problem.js';

/** Minitest would start threads, and look for gems. */
const ENVIRONMENT = { MT_CPU: '0', MT_NO_PLUGINS: '1' };
const TOUCH_KEYS = ['KeyZ', 'Space'];
/** How long a browser takes to end a process that is stuck and has no frame, in milliseconds. */
const CLEARING = 1300;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Runs projects, each in a new frame. The frame is sandboxed with no origin, so nothing in it can reach this page or
 * its storage, and a loop that never ends leaves this page working. This is the other side of stage.js.
 */
export class Runner {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {WeakSet<HTMLIFrameElement>} */
  #heardFrom = new WeakSet();
  /** @type {Project} */
  #project = { name: '', start: '', files: new Map() };
  /** @type {Map<string, Promise<Blob>>} */
  #downloads = new Map();
  #arrived = 0;
  #game;
  #page;

  /**
   * @param {Game} game
   * @param {object} page
   * @param {HTMLElement} page.holder
   * @param {string} page.title
   * @param {(share: number | null) => void} page.progress Null if nothing is known to be downloading.
   * @param {() => void} page.started
   * @param {(lines: [string, boolean][]) => void} page.print
   * @param {(error: string | null) => void} page.ended
   */
  constructor(game, page) {
    this.#game = game;
    this.#page = page;
    addEventListener('message', ({ source, ports: [stage] }) => {
      const frame = this.#frame;
      if (!source || source !== frame?.contentWindow) return;
      this.#heardFrom.add(frame);
      stage.onmessage = ({ data, ports }) => (frame === this.#frame ? this.#answer(data, ports[0]) : stage.close());
    });
  }

  /** @param {Project} project */
  async run(project) {
    this.stop();
    const frame = (this.#frame = document.createElement('iframe'));
    this.#project = project;
    this.#page.progress(null);
    await Promise.all(this.#first.map(({ url }) => this.#download(url)));
    frame.sandbox = 'allow-scripts allow-modals allow-downloads';
    frame.allow = 'fullscreen *; gamepad *; autoplay *';
    frame.title = this.#page.title;
    frame.src = document.documentElement.lang === 'ja' ? 'stage.ja.html' : 'stage.html';
    // A new frame may be put in the process of the last. If that one is stuck, it has to be left to end first.
    for (let patience = 1500; frame === this.#frame; patience *= 2) {
      this.#page.holder.append(frame);
      frame.focus();
      await pause(patience);
      if (this.#heardFrom.has(frame)) return;
      frame.remove();
      await pause(CLEARING);
    }
  }

  stop() {
    this.#frame?.remove();
    this.#frame = null;
  }

  /** What a run needs before it can start. */
  get #first() {
    return [this.#game.script, this.#game.wasm, ...this.#game.archives];
  }

  /**
   * @param {StageMessage} message
   * @param {MessagePort} port
   */
  #answer(message, port) {
    const game = this.#game;
    if (message.kind === 'ready') {
      // Read only now, so that the frame's own Try again takes what has been mended.
      const files = [...this.#project.files].map(([path, { bytes }]) => ({ path: `${game.folder}/${path}`, bytes }));
      const words = [...game.arguments.slice(0, -1), this.#project.start];
      const environment = { ...game.environment, ...ENVIRONMENT };
      // With no ID, it has no saves.
      const description = { ...game, id: null, arguments: words, environment, touch: TOUCH_KEYS };
      // The game takes the keys, unless she has gone back to her code.
      const focused = document.activeElement === this.#frame || document.activeElement === document.body;
      port.postMessage([description, files, focused]);
      this.#page.started();
    } else if (message.kind === 'fetch' && [...this.#first, ...game.later].some(({ url }) => url === message.url)) {
      this.#download(message.url).catch(() => null).then((blob) => port.postMessage(blob));
    } else if (message.kind === 'print') {
      this.#page.print(message.lines);
    } else if (message.kind === 'ended') {
      this.#page.ended(message.error);
    }
  }

  /** @param {string} url */
  #download(url) {
    const earlier = this.#downloads.get(url);
    if (earlier) return earlier;
    const total = this.#first.reduce((sum, { size }) => sum + size, 0);
    const stream = counted(`games/${url}`, (bytes) => {
      this.#page.progress(Math.min((this.#arrived += bytes) / total, 1));
    });
    const blob = stream.then((body) => new Response(body).blob()).catch(() => {
      this.#downloads.delete(url);
      throw new Problem('missing', url);
    });
    this.#downloads.set(url, blob);
    return blob;
  }
}

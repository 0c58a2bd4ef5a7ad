import { DownloadError, bytesOf, compile, download, entriesOf, evaluate } from './download.js';
import { Exchange } from './exchange.js';
import { LaterFiles, place } from './files.js';
import { Notice } from './notice.js';
import { Program } from './program.js';
import { Saves } from './saves.js';
import { BrowserStore } from './store.js';
import { GameWindow } from './window.js';

const ENVIRONMENT = { HOME: '/home/player', USER: 'player', LANG: 'C.UTF-8', SDL_VIDEODRIVER: 'dummy' };
const CHANGES = ['mkdirat', 'renameat', 'rmdir', 'truncate64', 'unlinkat'];
/** The lines of standard error that are shown when the program itself crashes. */
const LAST_WORDS = 12;

/**
 * @typedef {object} Options
 * @property {Entry[]} [files] More files, laid over the game's own.
 * @property {(line: string, isError: boolean) => void} [print] Takes the program's output, in the console's place.
 * @typedef {{status: number, error: string | null}} Outcome
 */

/**
 * Runs a game in this document, which holds stage.html. A document can run only one.
 * @param {Game} game
 * @param {Options} [options]
 * @returns {Promise<Outcome>} Once it has ended.
 */
export function play(game, options = {}) {
  return new Player(game, options).play();
}

class Player {
  #notice = new Notice();
  #program = new Program();
  /** @type {string | null} */
  #error = null;
  /** @type {string[]} */
  #complaints = [];
  /** @type {LaterFiles | undefined} */
  #later;
  /** @type {Saves | undefined} */
  #saves;
  /** @type {Exchange | undefined} */
  #exchange;
  #game;
  #options;
  #window;

  /**
   * @param {Game} game
   * @param {Options} options
   */
  constructor(game, options) {
    this.#game = game;
    this.#options = options;
    this.#window = new GameWindow(this.#notice, game.touch);
  }

  /** @returns {Promise<Outcome>} */
  async play() {
    const sound = this.#mindSound();
    let status = 1;
    let downloaded = true;
    try {
      await this.#load();
      status = await this.#program.run(this.#game.arguments);
    } catch (error) {
      console.error(error);
      downloaded = !(error instanceof DownloadError);
      this.#error = [...(downloaded ? this.#complaints : []), describe(error)].join('\n');
    }
    await this.#saves?.commit();
    this.#exchange?.sendSaved();
    sound.abort();
    this.#program.module.SDL2?.audioContext?.close();
    this.#window.close();
    const failure = downloaded ? 'failed' : 'cannotLoad';
    this.#notice.finish(this.#error === null ? 'ended' : failure, this.#error ?? '');
    return { status, error: this.#error };
  }

  async #load() {
    const game = this.#game;
    const files = [game.script, game.wasm, ...game.archives];
    const [script, code, ...archives] = download(files, (share) => this.#notice.progress(share));
    const [{ default: factory }, wasm, ...contents] = await Promise.all([
      evaluate(script, game.script),
      compile(code, game.wasm),
      ...archives.map((each, index) => bytesOf(each, game.archives[index])),
    ]);
    const module = () => this.#program.module;
    await this.#program.load(factory, wasm, {
      calls: {
        ...this.#window.calls(module),
        kagari_show_error: (text) => (this.#error = module().UTF8ToString(text)),
      },
      waits: (own) => ({ ...this.#window.waits(() => this.#rest()), ...this.#fileWaits(own) }),
      print: (line, isError) => this.#print(line, isError),
      environment: { ...ENVIRONMENT, ...game.environment },
      webgl: () => this.#window.screen.webgl(() => this.#program.stop(new Error('The browser took the GPU away.'))),
    });
    await this.#lay([...contents.flatMap(entriesOf), ...(this.#options.files ?? [])]);
  }

  /** @param {Entry[]} entries */
  async #lay(entries) {
    const { id, build, later, folder } = this.#game;
    const files = this.#program.module.FS;
    for (const entry of [{ path: ENVIRONMENT.HOME }, { path: folder }, ...entries]) place(files, entry);
    files.chmod('/tmp', 0o1777); // Or Ruby would not trust it.
    this.#exchange = new Exchange(files, this.#window.events);
    this.#later = new LaterFiles(files, later, (share) =>
      this.#notice.hint('fetching', share !== null, `${Math.round((share ?? 0) * 100)}%`));
    if (id !== null) {
      this.#saves = new Saves(files, new BrowserStore(id), build);
      await this.#saves.restore(entries);
    }
    files.chdir(folder);
  }

  /**
   * @param {Record<string, WasmFunction>} own
   * @returns {Record<string, PageFunction>}
   */
  #fileWaits(own) {
    /** @type {(name: string) => [string, PageFunction]} These give an errno as it is. */
    const finishing = (name) => [name, async (descriptor) => {
      const changed = this.#saves?.finishing(descriptor);
      return own[name](descriptor) || (changed ? this.#saves?.commit() : 0);
    }];
    /** @type {(name: string) => [string, PageFunction]} These give its negative. */
    const changing = (name) => [name, async (...given) => own[name](...given) || -((await this.#saves?.commit()) ?? 0)];
    const module = () => this.#program.module;
    return {
      ...Object.fromEntries(['fd_close', 'fd_sync'].map(finishing)),
      ...Object.fromEntries(CHANGES.map((name) => changing(`__syscall_${name}`))),
      __syscall_openat: async (...given) => {
        const descriptor = own.__syscall_openat(...given);
        await this.#later?.complete(descriptor);
        return descriptor;
      },
      kagari_choose_file: async (toSave, patterns) => {
        const path = await this.#exchange?.choose(toSave !== 0, module().UTF8ToString(patterns));
        return path ? module().stringToNewUTF8(path) : 0;
      },
    };
  }

  /** A game may write to a file that it never closes. */
  #rest() {
    this.#saves?.commit();
    this.#exchange?.sendSaved();
  }

  /**
   * @param {string} line
   * @param {boolean} isError
   */
  #print(line, isError) {
    if (isError) this.#complaints = [...this.#complaints.slice(1 - LAST_WORDS), line];
    if (!this.#options.print) console[isError ? 'warn' : 'log'](line);
    else if (!isError || this.#error === null) this.#options.print(line, isError); // The notice shows that error.
  }

  /** A browser lets sound start only with a click or a key, and a hidden game is silent. */
  #mindSound() {
    const minding = new AbortController();
    const update = () => this.#program.module.SDL2?.audioContext?.[document.hidden ? 'suspend' : 'resume']();
    for (const type of ['pointerup', 'keydown', 'visibilitychange']) {
      document.addEventListener(type, update, { signal: minding.signal });
    }
    return minding;
  }
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? error.message : String(error);
}

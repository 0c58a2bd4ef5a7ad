import { Fibers } from './fibers.js';

/** The terminal's bold and underline, which Ruby puts in its errors. */
const STYLES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');
const NEVER = new Promise(() => {});

/** One run of a WebAssembly module that Emscripten has linked: Ruby with the engine, or a game in C++. */
export class Program {
  /** Emscripten's side of it, once it has loaded. */
  module = /** @type {Emscripten} */ ({});
  /** @type {Record<string, WasmFunction>} */
  #exports = {};
  /** @type {PromiseWithResolvers<number>} */
  #ending = Promise.withResolvers();
  #stopped = false;

  /**
   * @param {(options: object) => Promise<Emscripten>} factory The default export of its script.
   * @param {WebAssembly.Module} wasm
   * @param {object} page
   * @param {Record<string, PageFunction>} page.calls Imports that return at once.
   * @param {(own: Record<string, WasmFunction>) => Record<string, PageFunction>} page.waits Imports that suspend
   *   the program. They are given Emscripten's own.
   * @param {(line: string, isError: boolean) => void} page.print
   * @param {Record<string, string>} page.environment
   * @param {() => WebGL2RenderingContext | null} page.webgl
   */
  async load(factory, wasm, { calls, waits, print, environment, webgl }) {
    /** @type {((context: number) => Promise<number>) | undefined} */
    let enter;
    const fibers = new Fibers((context, stack) => {
      this.module.stackRestore(stack);
      return (enter ??= WebAssembly.promising(this.#exports.coroutine_enter))(context);
    }, (error) => this.stop(error));

    const failure = Promise.withResolvers();
    const loaded = factory({
      print: (/** @type {string} */ line) => print(line, false),
      printErr: (/** @type {string} */ line) => print(line.replace(STYLES, ''), true),
      stdin: () => null,
      webgl,
      preRun: (/** @type {Emscripten} */ module) => Object.assign(module.ENV, environment),
      /** @type {(imports: {env: any}, done: (instance: WebAssembly.Instance) => void) => void} */
      instantiateWasm: (imports, done) => {
        const { env } = imports;
        for (const [name, wait] of Object.entries(waits({ ...env }))) {
          env[name] = new WebAssembly.Suspending((...given) => (this.#stopped ? NEVER : wait(...given)));
        }
        Object.assign(env, calls, {
          kagari_suspend_fiber: new WebAssembly.Suspending(fibers.switch.bind(fibers)),
          kagari_forget_fiber: fibers.forget.bind(fibers),
        });
        WebAssembly.instantiate(wasm, imports).then((instance) => {
          this.#exports = /** @type {Record<string, WasmFunction>} */ (instance.exports);
          done(instance);
        }).catch(failure.reject);
      },
    });
    this.module = await Promise.race([loaded, /** @type {Promise<never>} */ (failure.promise)]);
  }

  /**
   * @param {string[]} words Its command line.
   * @returns {Promise<number>} Its exit status.
   */
  run(words) {
    const { module } = this;
    const pointers = [...words.map((word) => module.stringToNewUTF8(word)), 0];
    const argv = module._malloc(pointers.length * 4);
    module.HEAP32.set(pointers, argv >> 2);
    const main = WebAssembly.promising(this.#exports.__main_argc_argv ?? this.#exports.main);
    main(words.length, argv).then(this.#ending.resolve, (error) => this.stop(error));
    return this.#ending.promise.finally(() => {
      for (const stream of [module.FS.getStream(1), module.FS.getStream(2)]) stream?.stream_ops.fsync?.(stream);
    });
  }

  /**
   * Ends the run. A program that is waiting gets no further than its next wait.
   * @param {any} cause What was thrown.
   */
  stop(cause) {
    this.#stopped = true;
    if (cause?.name === 'ExitStatus') this.#ending.resolve(cause.status);
    else this.#ending.reject(cause instanceof Error ? cause : new Error(this.#describe(cause)));
  }

  /** @param {unknown} exception */
  #describe(exception) {
    const [type, message] = this.module.getExceptionMessage(exception);
    return message ? `${message} (${type})` : type;
  }
}

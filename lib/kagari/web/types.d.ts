// The types that the page's modules share. Only tsc reads this.

/** A gzipped file beside the page, and its size there. */
interface Download { url: string; size: number }

/** What `kagari pack` writes into the page. */
interface Game {
  /** Names the place of its saves. With none, what it writes lasts until the page closes. */
  id: string | null;
  /** Differs between any two packs whose files do. */
  build: string;
  script: Download;
  wasm: Download;
  archives: Download[];
  /** Files that are downloaded when the game first opens them. */
  later: (Download & { path: string; length: number })[];
  folder: string;
  arguments: string[];
  environment: Record<string, string>;
  /** The codes of the on-screen buttons, or null for no on-screen keys. */
  touch: string[] | null;
}

/** A folder has no bytes. */
interface Entry { path: string; bytes?: Uint8Array }

/** What is kept of one path: a file, a folder, or the build whose file the game has deleted. */
interface Saved extends Entry { time?: number; deletedFrom?: string }

interface Store {
  all(): Promise<Saved[]>;
  /** Forgets each of `paths` with all that is below it, and keeps `records`: all of that, or none. */
  replace(paths: string[], records: Saved[]): Promise<void>;
}

interface FileNode { mode: number; mtime: number; usedBytes: number; contents: Uint8Array | null }
interface FileStream { node: FileNode; flags: number; stream_ops: { fsync?(stream: FileStream): void } }

/** Emscripten's files, as far as the page uses them. */
interface Files {
  analyzePath(path: string): { exists: boolean; path: string; object: FileNode };
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  getPath(node: FileNode): string;
  getStream(descriptor: number): FileStream | null;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  mkdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  truncate(file: string | FileNode, length: number): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  write(stream: FileStream, ...rest: unknown[]): number;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

interface Emscripten {
  FS: Files;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAP32: Int32Array;
  HEAPF32: Float32Array;
  SDL2?: { audioContext?: AudioContext };
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  stackRestore(pointer: number): void;
  getExceptionMessage(exception: unknown): [type: string, message?: string];
  _malloc(size: number): number;
}

type WasmFunction = (...numbers: number[]) => number;
type PageFunction = (...numbers: number[]) => unknown;

/** In the order of PageEvent in src/platform/display_web.cpp. */
interface GameEvent { kind: number; code?: number; value?: number; label?: number; words?: string }

declare namespace WebAssembly {
  class Suspending { constructor(body: PageFunction) }
  function promising(body: WasmFunction): (...numbers: number[]) => Promise<number>;
}

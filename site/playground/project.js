import { Problem } from './problem.js';

export const MOST_BYTES = 20_000_000;
const MOST_FILES = 500;
const TEXT = /\.(rbw?|txt|md|csv|tsv|json|ya?ml|xml|tm[xj]|ts[xj]|ldtk|plist|pex|hlsl|fx)$/i;
/** One part of a path, as Windows allows it, since a project can be downloaded. */
const PART = /^[^\p{Cc}\\<>:"|?*]{0,99}[^\p{Cc}\\<>:"|?*. ]$/u;

/** @param {string} path */
export function isText(path) {
  return TEXT.test(path);
}

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * Throws a Problem unless these can be a project's files.
 * @param {[path: string, size: number][]} files
 */
export function checkFiles(files) {
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  if (files.length > MOST_FILES || bytes > MOST_BYTES) throw new Problem('tooBig');
  const names = new Set();
  for (const [path] of files) {
    if (path.length > 250 || !path.split('/').every((part) => PART.test(part))) {
      throw new Problem('badName', path.slice(0, 250));
    }
    if (names.has(path.toLowerCase())) throw new Problem('exists', path);
    names.add(path.toLowerCase());
  }
  for (const name of names) {
    for (const { index } of name.matchAll(/\//g)) {
      if (names.has(name.slice(0, index))) throw new Problem('exists', name.slice(0, index));
    }
  }
}

/**
 * Where a file that is dropped goes: in place of the one of that name, in whichever folder.
 * @param {Project} project
 * @param {string} name
 */
export function placeFor(project, name) {
  const plain = name.normalize('NFC'); // A Mac spells が in two parts.
  const paths = [...project.files.keys()];
  /** @param {string} other */
  const same = (other) => other.toLowerCase() === plain.toLowerCase();
  const namesakes = paths.filter((path) => same(baseName(path)));
  return paths.find(same) ?? (namesakes.length === 1 ? namesakes[0] : plain);
}

/**
 * Ruby that loads a file.
 * @param {string} path
 */
export function codeFor(path) {
  const literal = `'${path.replaceAll('\'', '\\\'')}'`;
  if (isPicture(path)) return `Image.load(${literal})`;
  return /\.(wav|ogg|mp3|midi?|flac|opus)$/i.test(path) ? `Sound.new(${literal})` : literal;
}

/** @param {string} path */
export function isPicture(path) {
  return /\.(png|jpe?g|gif|bmp|webp)$/i.test(path);
}

/**
 * The first place in the project that an error names.
 * @param {Project} project
 * @param {string} error
 */
export function placeOfError(project, error) {
  const places = [...error.matchAll(/(?:^(?:\tfrom )?|: )(?:\.\/)?([^:\n]+):(\d+)(?=(: )?)/gm)]
    .filter(([, path]) => project.files.has(path));
  // A syntax error names no method, and comes after the line that required its file.
  const found = places.find(([, , , bare]) => bare) ?? places[0];
  return found ? { path: found[1], line: Number(found[2]) } : null;
}

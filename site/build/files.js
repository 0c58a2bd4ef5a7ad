import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export function read(...parts) {
  return readFileSync(join(...parts), 'utf8');
}

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * The files below a folder, but for dotfiles and packs.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => !/(^|\/)(\.|dist\/)/.test(path) && statSync(join(folder, path)).isFile()).sort();
}

/**
 * Pages are named as the docs are: index.html and index.ja.html.
 * @param {string} name
 * @param {Language} language
 */
export function pageName(name, language) {
  return language === 'en' ? `${name}.html` : `${name}.${language}.html`;
}

/**
 * JSON that may stand in a script element.
 * @param {unknown} value
 */
export function inlineJson(value) {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

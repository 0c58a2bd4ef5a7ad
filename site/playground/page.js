// What the playground's parts share of the document. A user's text is only ever set as text.
import { WORDS } from '../words.js';
import { Problem } from './problem.js';

export const words = WORDS[document.documentElement.lang === 'ja' ? 'ja' : 'en'];

/** @type {(sentence: string, subject: unknown) => string} */
export const fill = (sentence, subject) => sentence.replace('{}', () => String(subject));

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {'note' | 'warning' | 'problem'} [kind]
 */
export function say(text, kind = 'note') {
  Object.assign(part('message'), { textContent: text, className: kind });
}

/** @param {unknown} error */
export function complain(error) {
  say(error instanceof Problem ? fill(words[error.key], error.subject) : String(error), 'problem');
}

/**
 * Makes a handler that shows whatever it throws.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} action
 * @returns {(...given: Given) => Promise<void>}
 */
export function guarded(action) {
  return async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      complain(error);
    }
  };
}

/** @typedef {'badLink' | 'newerLink' | 'linkTooBig' | 'badName' | 'tooBig' | 'unreadable' | 'missing' | 'exists'
 *   | 'noSuchWork'} Cause Its key in site/words.js. */

/** A refusal, which the page tells in the user's language. */
export class Problem extends Error {
  /**
   * @param {Cause} cause
   * @param {string} [subject]
   */
  constructor(cause, subject = '') {
    super(`${cause} ${subject}`.trim());
    this.key = cause;
    this.subject = subject;
  }
}

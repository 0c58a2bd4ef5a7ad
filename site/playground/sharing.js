// The ways in which a project leaves the playground.
import { zipSync } from 'fflate';
import { handOver } from '../../lib/kagari/web/exchange.js';
import { toLink } from './link.js';
import { fill, part, words } from './page.js';

/** Some chat apps cut a message at this length. */
const SAFE_LENGTH = 2000;

/** @param {Project} project */
export async function share(project) {
  const link = `${location.origin}${location.pathname}#${await toLink(project)}`;
  const dialog = /** @type {HTMLDialogElement} */ (/** @type {HTMLElement} */ (part('sharing')));
  const [note, field, copy] = /** @type {Iterable<HTMLInputElement>} */ (dialog.querySelectorAll('p, input, .primary'));
  const long = link.length > SAFE_LENGTH ? fill(words.linkLong, link.length.toLocaleString()) : '';
  note.textContent = `${words.linkText} ${long}`;
  field.value = link;
  copy.textContent = words.copy;
  // Where the clipboard is refused, the link is selected, to be copied by hand.
  copy.onclick = () => {
    field.select();
    navigator.clipboard?.writeText(link).then(() => (copy.textContent = words.copiedLink), () => {});
  };
  dialog.showModal();
  field.select();
  field.scrollLeft = 0;
}

/**
 * A zip of a folder that `kagari run` plays.
 * @param {Project} project
 */
export function download({ name, files }) {
  const folder = name.replace(/[\p{Cc}\\/<>:"|?*.\s]+/gu, '_') || 'game';
  const zip = zipSync(Object.fromEntries([...files].map(([path, { bytes }]) => [`${folder}/${path}`, bytes])));
  handOver(`${folder}.zip`, zip);
}

// A project as the fragment of a link: "1." and then, gzipped and in base64url, a line of JSON and the files' bytes.
// The JSON lists each file with its length or, for an example's own picture or sound, with its origin.
import { Problem } from './problem.js';
import { MOST_BYTES, checkFiles } from './project.js';

const VERSION = '1';
/** Firefox takes no longer address. */
const LONGEST = 1_000_000;

/** @param {Project} project */
export async function toLink({ name, start, files }) {
  const index = [...files].map(([path, { bytes, origin }]) => [path, origin ?? bytes.length]);
  const own = [...files.values()].flatMap(({ bytes, origin }) => (origin ? [] : [bytes]));
  const whole = new Blob([JSON.stringify({ name, start, files: index }), '\n', ...own]);
  const packed = await drain(whole.stream().pipeThrough(new CompressionStream('gzip')), LONGEST * 0.74, 'linkTooBig');
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/**
 * @param {string} fragment
 * @param {(origin: string) => Promise<ProjectFile>} borrow
 * @returns {Promise<Project>}
 */
export async function fromLink(fragment, borrow) {
  // Mail and chat leave their own punctuation at the end, and break long lines.
  const [, version, base64] = /^(\d{1,9})\.([\w-]+)/.exec(fragment.replace(/%(0[AD]|20)/gi, '')) ?? [];
  if (!version) throw new Problem('badLink');
  if (version !== VERSION) throw new Problem('newerLink', version);
  const { name, start, index, body } = await unpack(base64).catch((error) => {
    throw error instanceof Problem ? error : new Problem('badLink');
  });

  let offset = 0;
  const files = await Promise.all(index.map(async ([path, source]) => /** @type {[string, ProjectFile]} */ (
    [path, typeof source === 'string' ? await borrow(source) : { bytes: body.slice(offset, (offset += source)) }])));
  checkFiles(files.map(([path, { bytes }]) => [path, bytes.length]));
  return { name, start, files: new Map(files) };
}

/** @param {string} base64 */
async function unpack(base64) {
  const packed = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  const whole = await drain(stream, MOST_BYTES * 1.1, 'tooBig');
  const end = whole.indexOf(10);
  const { name, start, files } = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  /** @type {[path: string, source: number | string][]} */
  const index = files;
  const body = whole.subarray(end + 1);
  /** @type {[string, number][]} */
  const sizes = index.map(([path, source]) => [path, typeof source === 'string' ? 0 : source]);
  checkFiles(sizes);
  const sound = typeof name === 'string' && index.some(([path]) => path === start)
    && sizes.every(([, size]) => Number.isInteger(size) && size >= 0)
    && sizes.reduce((sum, [, size]) => sum + size, 0) === body.length;
  if (!sound) throw new Problem('badLink');
  return { name: name.slice(0, 60), start, index, body };
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} most Bytes.
 * @param {import('./problem.js').Cause} refusal
 */
async function drain(stream, most, refusal) {
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0, next; !(next = await reader.read()).done;) {
    if ((size += next.value.length) > most) throw new Problem(refusal);
    parts.push(next.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

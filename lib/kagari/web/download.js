/** A file of the game that did not arrive whole. */
export class DownloadError extends Error {}

/**
 * Starts to download files, and tells how much of them all has come. They are gzipped by `kagari pack`, since
 * a host may not compress them.
 * @param {Download[]} files
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ReadableStream<Uint8Array>>[]} What each holds.
 */
export function download(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let arrived = 0;
  return files.map(async ({ url }) => {
    const stream = await counted(url, (bytes) => onProgress((arrived += bytes) / total));
    return stream.pipeThrough(new DecompressionStream('gzip'));
  });
}

/**
 * One file as it arrives.
 * @param {string} url
 * @param {(bytes: number) => void} onPiece
 */
export async function counted(url, onPiece) {
  const response = await fetch(url).catch((error) => {
    throw new DownloadError(`${url}: ${error.message}`);
  });
  if (!response.ok || !response.body) throw new DownloadError(`${url}: ${response.status} ${response.statusText}`);
  return response.body.pipeThrough(new TransformStream({
    transform(chunk, output) {
      onPiece(chunk.length);
      output.enqueue(chunk);
    },
  }));
}

/**
 * @param {Promise<ReadableStream<Uint8Array>>} stream
 * @param {Download} file
 */
export async function bytesOf(stream, file) {
  const buffer = await new Response(await stream).arrayBuffer().catch(() => damaged(file));
  return new Uint8Array(buffer);
}

/**
 * @param {Promise<ReadableStream<Uint8Array>>} stream
 * @param {Download} file
 */
export async function compile(stream, file) {
  const response = new Response(await stream, { headers: { 'Content-Type': 'application/wasm' } });
  return WebAssembly.compileStreaming(response).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw error;
    return damaged(file);
  });
}

/**
 * @param {Promise<ReadableStream<Uint8Array>>} stream Of a JavaScript module.
 * @param {Download} file
 */
export async function evaluate(stream, file) {
  return import(URL.createObjectURL(new Blob([await bytesOf(stream, file)], { type: 'text/javascript' })));
}

/**
 * @param {Download} file
 * @returns {never}
 */
function damaged(file) {
  throw new DownloadError(`${file.url}: it is damaged, or was cut short`);
}

/**
 * An archive is a line of JSON, with the path and the length of each file, and then their bytes. A folder has
 * no length.
 * @param {Uint8Array} archive
 * @returns {Entry[]}
 */
export function entriesOf(archive) {
  let offset = archive.indexOf(10) + 1;
  /** @type {[string, number | null][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)));
  return index.map(([path, length]) =>
    length === null ? { path } : { path, bytes: archive.subarray(offset, (offset += length)) });
}

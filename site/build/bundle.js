import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT, filesIn, read } from './files.js';

const ENTRIES = { playground: 'site/playground/main.js', stage: 'site/playground/stage.js', site: 'site/site.css',
  player: 'lib/kagari/web/page.css' };

/**
 * Bundles the scripts and the styles. The scripts are not modules, which a frame with no origin could load only
 * with special headers.
 * @param {string} folder The site's, with its packs.
 * @returns {Promise<{assets: Record<string, string>, notices: string}>} The path of each bundle, and every licence.
 */
export async function bundle(folder) {
  const { metafile } = await build({
    absWorkingDir: ROOT, entryPoints: ENTRIES, outdir: join(folder, 'assets'), entryNames: '[name]-[hash]',
    bundle: true, minify: true, format: 'iife', target: 'es2020', charset: 'utf8', metafile: true,
  });
  const files = Object.keys(metafile.outputs).map((path) => basename(path));
  const assets = Object.fromEntries(files.map((name) => [name.split('-')[0], `assets/${name}`]));

  const packages = new Set(Object.keys(metafile.inputs).flatMap((path) =>
    /(?<=^node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const ofPackages = [...packages].sort().map((name) => {
    const home = join(ROOT, 'node_modules', name);
    return [name, read(home, readdirSync(home).find((file) => /^licen[cs]e/i.test(file)) ?? 'LICENSE')];
  });
  const runtime = join(folder, 'games/licenses');
  const list = filesIn(runtime).map((path) => `games/licenses/${path}`).join('\n');
  const sections = [['Kagari', read(ROOT, 'LICENSE')], ...ofPackages, ['Ruby, and the libraries of the engine', list]];
  return { assets, notices: sections.map(([name, text]) => `== ${name}\n\n${text.trim()}\n`).join('\n') };
}

// The site's programs are ordinary packs. Their files are named by what they hold, so they share one folder, and a
// visitor downloads the runtime once.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, inlineJson, pageName, read, write } from './files.js';

const DESCRIPTION = /(?<=<script type="application\/json" id="game">).*(?=<\/script>)/;

/**
 * @param {string} folder
 * @returns {Game} What the playground runs programs on.
 */
export function packAll(folder) {
  const scratch = mkdtempSync(join(tmpdir(), 'kagari-site-'));

  /** @type {(name: string, copies: Record<string, string>, ...words: string[]) => [string, Game]} */
  const pack = (name, copies, ...words) => {
    const cwd = join(scratch, name);
    for (const [to, from] of Object.entries(copies)) cpSync(join(ROOT, from), join(cwd, to), { recursive: true });
    write(join(cwd, '.kagari-id'), 'site'); // So that each version of the site finds the last one's saves.
    const env = { KAGARI_RUNTIMES: join(ROOT, 'dist/runtimes'), ...process.env, LC_ALL: 'C.UTF-8' };
    execFileSync('ruby', [join(ROOT, 'exe/kagari'), 'pack', '--web', '--name', name, '--out', scratch, ...words],
      { cwd, env, stdio: 'pipe' });
    const made = join(scratch, `${name}-web`);
    for (const part of ['runtime', 'licenses']) cpSync(join(made, part), join(folder, part), { recursive: true });
    const page = read(made, 'index.html');
    return [page, JSON.parse(page.match(DESCRIPTION)?.[0] ?? '')];
  };

  try {
    const editor = { 'editor.js': 'dist/build/web/editor.js', 'editor.wasm': 'dist/build/web/editor.wasm' };
    const packs = {
      showcase: pack('Showcase', { '.': 'examples/showcase' }, '--touch-keys', 'Z,ESCAPE'),
      platformer: pack('Foxfire', { '.': 'examples/platformer' }, '--touch-keys', 'Z,ESCAPE'),
      editor: pack('Editor', editor, 'editor.wasm'),
    };
    for (const [name, [page, game]] of Object.entries(packs)) {
      for (const language of /** @type {const} */ (['en', 'ja'])) {
        const words = name === 'editor' ? [...game.arguments, language] : game.arguments;
        const description = inlineJson({ ...game, arguments: words });
        write(join(folder, pageName(name, language)),
          page.replace('<html>', `<html lang="${language}">`).replace(DESCRIPTION, () => description));
      }
    }
    return pack('Playground', { '.needs.rb': 'site/playground/needs.rb' }, '.needs.rb')[1];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

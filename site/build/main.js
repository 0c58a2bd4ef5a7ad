// Writes the site. bin/site calls this, once the runtime is built.
// Usage: node site/build/main.js FOLDER
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundle } from './bundle.js';
import { ROOT, write } from './files.js';
import { packAll } from './packs.js';
import { PICTURES, pages } from './pages.js';
import { samples } from './samples.js';

const MARK = '.nojekyll';

const folder = resolve(process.argv[2]);
if (existsSync(folder) && !existsSync(join(folder, MARK))) throw new Error(`${folder} is in the way`);
const draft = `${folder}.draft`;
rmSync(draft, { recursive: true, force: true });
mkdirSync(draft, { recursive: true });
writeFileSync(join(draft, MARK), '');

const game = packAll(join(draft, 'games'));
const { assets, notices } = await bundle(draft);
write(join(draft, 'licenses.txt'), notices);
for (const name of Object.values(PICTURES)) cpSync(join(ROOT, 'docs/images', name), join(draft, 'images', name));
cpSync(join(ROOT, 'lib/kagari/template/icon.ico'), join(draft, 'images/icon.ico'));
for (const language of /** @type {const} */ (['en', 'ja'])) {
  const catalog = { game, samples: samples(language, join(draft, 'samples')) };
  for (const [name, text] of pages(language, assets, catalog)) write(join(draft, name), text);
}

rmSync(folder, { recursive: true, force: true });
renameSync(draft, folder);

// The playground's samples are the tutorial's own code, and the examples.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { WORDS } from '../words.js';
import { ROOT, filesIn, read, write } from './files.js';

const EXAMPLES = join(ROOT, 'examples');
const NOT_PROGRAMS = ['art', 'cpp'];

/**
 * Writes their files in a folder.
 * @param {Language} language
 * @param {string} folder
 * @returns {Sample[]}
 */
export function samples(language, folder) {
  const described = WORDS[language].examples;
  const missing = readdirSync(EXAMPLES).map((name) => basename(name, '.rb'))
    .filter((name) => !/^\./.test(name) && !NOT_PROGRAMS.includes(name) && !(name in described));
  if (missing.length > 0) throw new Error(`site/words.js does not describe the example ${missing.join(', ')}`);

  const examples = Object.entries(described).map(([id, [name, about]]) => {
    const files = filesOfExample(id);
    for (const path of Object.values(files)) cpSync(join(EXAMPLES, path), join(folder, path));
    return /** @type {Sample} */ ({ id, group: 'examples', name, about, start: 'main.rb', shown: 'main.rb', files });
  });
  return [...tutorial(language, folder), ...examples];
}

/** @param {string} id */
function filesOfExample(id) {
  if (existsSync(join(EXAMPLES, id))) {
    const own = filesIn(join(EXAMPLES, id)).filter((path) => !/^art\/.*\.rb$/.test(path));
    return Object.fromEntries(own.map((path) => [path, `${id}/${path}`]));
  }
  // A script puts a picture's path together from words.
  const source = read(EXAMPLES, `${id}.rb`);
  const words = new Set(source.match(/[a-z]+/g));
  const pictures = filesIn(EXAMPLES).filter((path) => path.endsWith('.png') && source.includes(`${dirname(path)}/`)
    && basename(path, '.png').split('_').every((word) => words.has(word)));
  return { 'main.rb': `${id}.rb`, ...Object.fromEntries(pictures.map((path) => [path, path])) };
}

/**
 * @param {Language} language
 * @param {string} folder
 * @returns {Sample[]}
 */
function tutorial(language, folder) {
  const page = read(ROOT, 'docs', language === 'en' ? 'tutorial.md' : `tutorial.${language}.md`);
  const steps = page.split(/^## /m).map((section) => ({
    name: section.slice(0, section.indexOf('\n')),
    code: [...section.matchAll(/<!-- file: (\S+) -->\n```ruby\n(.*?)^```/gms)],
  })).filter(({ code }) => code.length > 0);
  if (steps.length !== WORDS[language].steps.length) throw new Error('site/words.js does not describe each step');

  const added = steps.map(({ code }, index) => Object.fromEntries(code.map(([, name, text]) => {
    const path = `tutorial/${language}/${index + 1}/${name}`;
    write(join(folder, path), text);
    return [name, path];
  })));
  return steps.map(({ name }, index) => {
    const own = Object.keys(added[index]);
    const start = own.find((file) => file.endsWith('_test.rb')) ?? 'main.rb';
    // A step that writes nothing to start is started by the next.
    const files = Object.assign({}, ...added.slice(0, index + (own.includes(start) ? 1 : 2)));
    const about = WORDS[language].steps[index];
    return { id: `step${index + 1}`, group: 'tutorial', name, about, start, shown: own[0], files };
  });
}

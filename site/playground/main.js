// The playground. Its address says what is open: ?sample=ID, ?work=ID, or a link's fragment.
import { FilePane } from './files.js';
import { fromLink } from './link.js';
import { complain, element, fill, guarded, part, say, words } from './page.js';
import { Problem } from './problem.js';
import { placeOfError } from './project.js';
import { ResultPane } from './result.js';
import { Samples } from './samples.js';
import { download, share } from './sharing.js';
import { Shelf } from './shelf.js';
import { Work } from './work.js';

/** @type {Catalog} */
const catalog = JSON.parse(part('catalog').textContent ?? '');
const samples = new Samples(catalog.samples);
const shelf = new Shelf();
const otherLanguage = /** @type {HTMLAnchorElement} */ (document.getElementById('language'));

let work = new Work(shelf, { name: '', start: 'main.rb', files: new Map() });
let address = '';
/** Counts what has been asked for, so that a slow download cannot replace a later choice. */
let choices = 0;

const files = new FilePane(work);
const result = new ResultPane(catalog.game, (error) => {
  if (error === null) return files.code.clearErrors();
  const place = placeOfError(work.project, error);
  if (!place) return;
  files.show(place.path);
  files.code.markError(place.line, error.split('\n')[0]);
});

const run = guarded(() => result.run(work.project));

/**
 * @param {string} wanted An address.
 * @returns {Promise<{project: Project, slot?: Slot, sample?: Sample}>}
 */
async function find(wanted) {
  if (wanted.startsWith('#')) return { project: await fromLink(wanted.slice(1), (origin) => samples.file(origin)) };
  const query = new URLSearchParams(wanted);
  const id = query.get('work');
  if (id !== null) return await shelf.load(id) ?? Promise.reject(new Problem('noSuchWork'));
  const sample = samples.list.find((each) => each.id === query.get('sample')) ?? samples.list[0];
  return { project: await samples.load(sample), sample };
}

/** @param {string} wanted */
async function open(wanted) {
  const choice = ++choices;
  const { project, slot, sample } = await find(wanted);
  await work.settled();
  if (choice !== choices) return;
  if (work.unsaved && !confirm(words.leaveUnsaved)) return settle(address);

  work = new Work(shelf, project, slot);
  work.onSaved = onSaved;
  result.clear();
  if (wanted.startsWith('#')) say(words.fromLink, 'warning');
  else say(sample?.about ?? '');
  files.open(work, sample?.shown ?? project.start);
  await settle(sample ? `?sample=${sample.id}` : wanted);
  // Only the site's own code starts by itself: her work may have come from a link, or may never end.
  if (sample && choice === choices) run();
}

/** @type {Work['onSaved']} */
function onSaved({ error, copied }) {
  if (error) say(fill(words.notSaved, error instanceof Error ? error.name : error), 'problem');
  else if (copied) say(words.copied, 'warning');
  else if (part('saved').textContent === '' && part('message').className === 'problem') say('');
  const saved = work.slot ? `?work=${work.slot.id}` : address;
  if (saved !== address || part('open').value !== saved) settle(saved);
  part('saved').textContent = error ? '' : words.saved;
}

/**
 * Makes the address and the tools say what is open.
 * @param {string} now
 */
async function settle(now) {
  address = now;
  history.replaceState(null, '', location.pathname + now);
  otherLanguage.href = otherLanguage.pathname + now;
  part('rename').hidden = part('remove').hidden = !work.slot;
  part('saved').textContent = work.slot && !work.unsaved ? words.saved : '';

  const own = await shelf.list().catch(() => []);
  /** @param {Sample['group']} group */
  const ofGroup = (group) => samples.list.filter((each) => each.group === group)
    .map(({ id, name }) => [`?sample=${id}`, name]);
  /** @type {[string, string[][]][]} */
  const groups = [
    [words.groups.link, address.startsWith('#') ? [[address, work.project.name]] : []],
    [words.groups.work, own.map(({ id, name }) => [`?work=${id}`, name])],
    [words.groups.tutorial, ofGroup('tutorial')],
    [words.groups.examples, ofGroup('examples')],
  ];
  part('open').replaceChildren(...groups.filter(([, rows]) => rows.length > 0).map(([label, rows]) =>
    element('optgroup', { label }, ...rows.map(([value, name]) => element('option', { value }, name)))));
  part('open').value = address;
}

/** Her latest work, or else the first sample. */
async function latest() {
  const [last] = await shelf.list().catch(() => []);
  return last ? `?work=${last.id}` : '?';
}

/** @param {string} wanted If it cannot be opened, what was open stays. */
async function go(wanted) {
  try {
    await open(wanted);
  } catch (error) {
    await (address ? settle(address) : open(await latest()).catch(() => {}));
    complain(error);
  }
}

part('open').onchange = () => go(part('open').value);
part('run').onclick = run;
part('stop').onclick = () => result.stop();
part('share').onclick = guarded(() => share(work.project));
part('download').onclick = guarded(() => download(work.project));
part('rename').onclick = guarded(async () => {
  const name = prompt(words.askName, work.project.name)?.trim().slice(0, 60);
  if (!name) return;
  work.rename(name);
  await work.settled();
  await settle(address);
});
part('remove').onclick = guarded(async () => {
  if (!confirm(fill(words.askRemove, work.project.name))) return;
  await work.settled();
  if (work.slot) await shelf.remove(work.slot.id);
  work.unsaved = false;
  await go(await latest());
});
addEventListener('keydown', (event) => {
  // Ctrl+S is a habit from the desktop, where saving shows the change.
  if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return;
  event.preventDefault();
  run();
});
addEventListener('beforeunload', (event) => work.unsaved && event.preventDefault());
addEventListener('hashchange', () => location.hash && go(location.hash));

(async () => go(location.hash || (/[?&](work|sample)=/.test(location.search) ? location.search : await latest())))();

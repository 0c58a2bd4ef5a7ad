import { Code } from './code.js';
import { complain, element, fill, guarded, part, say, words } from './page.js';
import { Problem } from './problem.js';
import { baseName, codeFor, isPicture, isText, placeFor } from './project.js';

/** The open project's files: text in tabs, and the rest in a row below. */
export class FilePane {
  code = new Code(part('code'), words.code, (path, text) => this.#edit(path, text));
  /** @type {string[]} */
  #pictureUrls = [];
  #work;

  /** @param {import('./work.js').Work} work */
  constructor(work) {
    this.#work = work;
    const chooser = part('chooser');
    part('new-file').onclick = guarded(() => this.#create());
    part('add-files').onclick = () => chooser.click();
    chooser.onchange = guarded(() => this.#add([...chooser.files ?? []]).finally(() => (chooser.value = '')));

    /** @param {DragEvent} event */
    const holdsFiles = (event) => event.dataTransfer?.types.includes('Files') ?? false;
    // The class lays a sheet over the game, whose frame would take the drop.
    addEventListener('dragover', (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      document.body.classList.add('dropping');
    }, true);
    addEventListener('dragleave', (event) => event.relatedTarget || document.body.classList.remove('dropping'));
    addEventListener('drop', guarded((event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.remove('dropping');
      return this.#add([...event.dataTransfer?.files ?? []]);
    }), true);
  }

  /**
   * @param {import('./work.js').Work} work
   * @param {string} path
   */
  open(work, path) {
    this.#work = work;
    this.code.forget();
    this.show(path);
    this.#listAssets();
  }

  /** @param {string} path */
  show(path) {
    let text = null;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(this.#work.project.files.get(path)?.bytes);
    } catch {
      say(fill(words.notText, path), 'warning');
    }
    this.code.show(path, text);
    this.#listTabs();
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #edit(path, text) {
    try {
      this.#work.put([[path, new TextEncoder().encode(text)]]);
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  }

  #create() {
    const name = prompt(words.askFile)?.normalize('NFKC').trim();
    if (!name) return;
    const path = isText(name) ? name : `${name}.rb`;
    if (this.#work.project.files.has(path)) throw new Problem('exists', path);
    this.#work.put([[path, new Uint8Array()]]);
    this.show(path);
    this.code.insert('');
  }

  /** @param {File[]} files */
  async #add(files) {
    const work = this.#work;
    const wanted = files.map((file) => ({ file, path: placeFor(work.project, file.name) }))
      .filter(({ path }) => !work.project.files.has(path) || confirm(fill(words.askReplace, path)));
    if (wanted.length === 0) return;
    work.expectRoom(wanted.map(({ path, file }) => [path, file.size]));
    const contents = await Promise.all(wanted.map(({ file }) => file.arrayBuffer().catch(() => {
      throw new Problem('unreadable', file.name);
    })));
    work.put(wanted.map(({ path }, index) => [path, new Uint8Array(contents[index])]));
    if (work !== this.#work) return;
    const shown = wanted.findLast(({ path }) => isText(path))?.path ?? this.code.path;
    for (const { path } of wanted) this.code.forget(path);
    this.show(shown);
    this.#listAssets();
    part('assets').lastElementChild?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} path */
  #removeButton(path) {
    const label = `${words.remove}: ${path}`;
    return element('button', { className: 'remove', title: label, ariaLabel: label, onclick: () => {
      if (!confirm(fill(words.askRemove, path))) return;
      this.#work.remove(path);
      this.code.forget(path);
      this.show(this.code.path || this.#work.project.start);
      this.#listAssets();
    } }, '×');
  }

  #listTabs() {
    const { start, files } = this.#work.project;
    const others = [...files.keys()].filter((path) => path !== start && isText(path)).sort();
    const scripts = others.filter((path) => /\.rbw?$/i.test(path));
    part('tabs').replaceChildren(...[...new Set([start, ...scripts, ...others])].map((path) => {
      const shown = path === this.code.path;
      return element('span', { className: shown ? 'shown' : '' },
        element('button', { ariaPressed: String(shown), onclick: () => this.show(path) }, path),
        ...shown && path !== start ? [this.#removeButton(path)] : []);
    }));
  }

  #listAssets() {
    for (const url of this.#pictureUrls.splice(0)) URL.revokeObjectURL(url);
    const { start, files } = this.#work.project;
    const assets = [...files].filter(([path]) => path !== start && !isText(path));
    part('assets').replaceChildren(...assets.map(([path, { bytes }]) => {
      const src = isPicture(path) ? URL.createObjectURL(new Blob([bytes])) : '';
      if (src) this.#pictureUrls.push(src);
      const picture = src ? element('img', { src, alt: '' }) : element('b', {}, path.split('.').at(-1) ?? '');
      const title = `${path}\n${words.insert}`;
      return element('li', {}, element('button', { title, onclick: () => this.code.insert(codeFor(path)) },
        picture, element('small', {}, baseName(path))), this.#removeButton(path));
    }));
  }
}

import { MOST_LINES } from './output.js';
import { element, part, words } from './page.js';
import { Runner } from './runner.js';

/** The running program, and what it prints. */
export class ResultPane {
  #runner;

  /**
   * @param {Game} game
   * @param {(error: string | null) => void} onError Null whenever a run starts.
   */
  constructor(game, onError) {
    this.#runner = new Runner(game, {
      holder: part('frame'),
      title: words.stage,
      progress: (share) => {
        if (part('stop').disabled) return;
        part('idle').textContent = share && share < 1 ? `${words.downloading} ${Math.floor(share * 100)}%` : '…';
      },
      started: () => {
        part('output').replaceChildren();
        onError(null);
      },
      print,
      ended: (error) => error && onError(error),
    });
    this.stop();
  }

  /** @param {Project} project */
  async run(project) {
    if (!canRun()) return;
    part('stop').disabled = false;
    part('frame').scrollIntoView({ block: 'nearest' });
    await this.#runner.run(project).catch((error) => {
      this.stop();
      throw error;
    });
  }

  stop() {
    this.#runner.stop();
    part('stop').disabled = true;
    part('run').disabled = !canRun();
    part('idle').textContent = canRun() ? words.idle : words.oldBrowser;
  }

  clear() {
    this.stop();
    part('output').replaceChildren();
  }
}

function canRun() {
  return 'Suspending' in (globalThis.WebAssembly ?? {});
}

/** @param {[text: string, isError: boolean][]} lines */
function print(lines) {
  const output = part('output');
  const following = output.scrollTop + output.clientHeight >= output.scrollHeight - 8;
  output.append(...lines.map(([text, isError]) => element('div', { className: isError ? 'error' : '' }, `${text}\n`)));
  while (output.childElementCount > MOST_LINES) output.firstElementChild?.remove();
  if (following) output.scrollTop = output.scrollHeight;
}

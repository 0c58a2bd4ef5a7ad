import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { StreamLanguage, bracketMatching, indentOnInput } from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { ruby } from '@codemirror/legacy-modes/mode/ruby';
import { xml } from '@codemirror/legacy-modes/mode/xml';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';

/** @type {[RegExp, import('@codemirror/language').StreamParser<unknown>][]} */
const MODES = [[/\.rbw?$/i, ruby], [/\.(json|t[ms]j|ldtk)$/i, json], [/\.(xml|t[ms]x|plist|pex)$/i, xml]];
/** A full-width space is the commonest mistake of a beginner who types Japanese, and cannot be seen. */
const WIDE_SPACE = /\u3000/g;

/** The text editor. Each file keeps its own cursor and its own history. */
export class Code {
  /** The file that is shown. */
  path = '';
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #view;
  #label;
  #onEdit;

  /**
   * @param {HTMLElement} parent
   * @param {string} label
   * @param {(path: string, text: string) => boolean} onEdit False refuses the edit.
   */
  constructor(parent, label, onEdit) {
    this.#label = label;
    this.#onEdit = onEdit;
    this.#view = new EditorView({
      parent,
      dispatchTransactions: (transactions, view) => {
        const edit = transactions.findLast(({ docChanged }) => docChanged);
        if (!edit || this.#onEdit(this.path, edit.newDoc.toString())) view.update(transactions);
      },
    });
  }

  /**
   * @param {string} path
   * @param {string | null} text Null if it cannot be edited.
   */
  show(path, text) {
    if (this.path) this.#states.set(this.path, this.#view.state);
    this.path = path;
    this.#view.setState(this.#states.get(path) ?? this.#stateFor(path, text));
  }

  /** @param {string} [path] One that has been replaced or deleted. With none, all of them. */
  forget(path) {
    if (path === undefined) this.#states.clear();
    else this.#states.delete(path);
    if (path === undefined || path === this.path) this.path = '';
  }

  /** @param {string} text */
  insert(text) {
    if (!this.#view.state.readOnly) this.#view.dispatch(this.#view.state.replaceSelection(text));
    this.#view.focus();
  }

  /**
   * @param {number} number Of a line.
   * @param {string} message
   */
  markError(number, message) {
    const { state } = this.#view;
    const line = state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
    const from = line.from + Math.max(line.text.search(/\S/), 0);
    this.#view.dispatch(setDiagnostics(state, [{ from, to: line.to, severity: 'error', message }]));
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  }

  clearErrors() {
    for (const [path, state] of this.#states) this.#states.set(path, state.update(setDiagnostics(state, [])).state);
    this.#view.dispatch(setDiagnostics(this.#view.state, []));
  }

  /**
   * @param {string} path
   * @param {string | null} text
   */
  #stateFor(path, text) {
    const mode = MODES.find(([pattern]) => pattern.test(path))?.[1];
    // Ctrl+Enter is the page's, to run.
    const keys = [...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab];
    return EditorState.create({
      doc: text ?? '',
      extensions: [
        lineNumbers(), history(), indentOnInput(), bracketMatching(), oneDark, keymap.of(keys),
        EditorView.lineWrapping,
        highlightSpecialChars({
          addSpecialChars: WIDE_SPACE,
          render: (code, _, placeholder) => Object.assign(document.createElement('span'), code === 0x3000
            ? { className: 'wide-space', textContent: '\u3000' }
            : { className: 'cm-specialChar', textContent: placeholder }),
        }),
        mode ? StreamLanguage.define(mode) : [],
        EditorState.readOnly.of(text === null),
        EditorView.contentAttributes.of({ 'aria-label': this.#label }),
      ],
    });
  }
}

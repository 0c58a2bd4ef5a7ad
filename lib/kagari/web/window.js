import { Events } from './events.js';
import { FullScreen } from './full_screen.js';
import { Keyboard } from './keyboard.js';
import { Pointer } from './pointer.js';
import { Screen } from './screen.js';
import { Time } from './time.js';
import { addTouchKeys } from './touch_keys.js';

const FLAG = { fullScreen: 1, fullScreenKey: 2 };
/** What a game that names no title gets. The page's own is better. */
const UNTITLED = ['DXRuby Application', 'Kagari'];

/** The page's side of src/platform/display_web.cpp. */
export class GameWindow {
  events = new Events();
  #stage = /** @type {HTMLElement} */ (document.getElementById('stage'));
  screen = new Screen(this.#stage);
  #ending = new AbortController();
  #keyboard = new Keyboard(this.#stage, this.events, this.#ending.signal);
  #pointer = new Pointer(this.#stage, this.screen, this.events);
  #fullScreen = new FullScreen(this.#stage);
  #time = new Time();
  #shown = false;
  #notice;

  /**
   * @param {import('./notice.js').Notice} notice
   * @param {string[] | null} touch
   */
  constructor(notice, touch) {
    this.#notice = notice;
    if (touch) addTouchKeys(this.#stage, touch, this.#keyboard);
    this.#stage.addEventListener('pointerdown', () => focus());
    for (const type of ['focus', 'blur']) addEventListener(type, () => this.#hintAtFocus());
  }

  close() {
    this.#ending.abort();
    this.#keyboard.setTyping(0);
    this.#fullScreen.leave();
  }

  /**
   * The imports that return at once.
   * @param {() => Emscripten} module
   * @returns {Record<string, PageFunction>}
   */
  calls(module) {
    /** @type {(pointer: number, width: number, height: number) => ImageData} */
    const picture = (pointer, width, height) =>
      new ImageData(new Uint8ClampedArray(module().HEAPU8.buffer, pointer, width * height * 4), width, height);
    return {
      kagari_show_window: (title, width, height, flags) =>
        this.#show(module().UTF8ToString(title), width, height, flags),
      kagari_window_state: (state) => this.#writeState(module(), state >> 2),
      kagari_set_icon: (pixels, width, height) => setIcon(picture(pixels, width, height)),
      kagari_set_cursor: (cursor) => this.screen.setCursor(cursor),
      kagari_present: (pixels, width, height) => this.#present(pixels ? picture(pixels, width, height) : null),
      kagari_set_typing: (typing) => this.#keyboard.setTyping(typing),
      kagari_place_caret: (x, y, height) => {
        const { left, top, scale } = this.screen.area;
        this.#keyboard.placeCaret(left + x * scale, top + y * scale, height * scale);
      },
      kagari_move_pointer: (x, y) => Object.assign(this.#pointer, { x, y }),
      kagari_copy: (text) => navigator.clipboard?.writeText(module().UTF8ToString(text)).catch(console.warn),
      kagari_next_event: (pointer) => {
        const event = this.events.take();
        if (!event) return 0;
        const words = event.words === undefined ? 0 : module().stringToNewUTF8(event.words);
        module().HEAP32.set([event.kind, event.code ?? 0, event.value ?? 0, event.label ?? 0, words], pointer >> 2);
        return 1;
      },
    };
  }

  /**
   * The imports that suspend the game.
   * @param {() => void} onRest Called whenever it waits.
   * @returns {Record<string, PageFunction>}
   */
  waits(onRest) {
    /** @param {Promise<void>} rest */
    const resting = async (rest) => {
      onRest();
      await rest;
      this.screen.prepareFrame();
    };
    return {
      kagari_wait_for_refresh: (seconds) => resting(this.#time.waitForRefresh(seconds)),
      kagari_sleep: (seconds) => resting(this.#time.sleep(seconds)),
      kagari_stay_responsive: () => this.#time.stayResponsive(),
    };
  }

  /**
   * @param {string} title
   * @param {number} width
   * @param {number} height
   * @param {number} flags
   */
  #show(title, width, height, flags) {
    if (!UNTITLED.includes(title)) document.title = title;
    if (!this.#shown || width !== this.screen.width || height !== this.screen.height) this.screen.resize(width, height);
    this.#fullScreen.ask((flags & FLAG.fullScreen) !== 0);
    this.#keyboard.onAltEnter = flags & FLAG.fullScreenKey ? () => this.#fullScreen.toggle() : null;
  }

  /** @param {ImageData | null} picture */
  #present(picture) {
    this.screen.present(picture);
    if (this.#shown) return;
    this.#shown = true;
    this.#notice.hide();
    this.#hintAtFocus();
    performance.mark('first frame');
  }

  #hintAtFocus() {
    this.#notice.hint('unfocused', this.#shown && !document.hasFocus() && matchMedia('(pointer: fine)').matches);
  }

  /**
   * @param {Emscripten} module
   * @param {number} at
   */
  #writeState({ HEAP32, HEAPF32 }, at) {
    const density = Math.round(devicePixelRatio * 100);
    HEAP32.set([innerWidth, innerHeight, density, screen.width, screen.height, Number(document.hasFocus())], at);
    HEAPF32.set([this.#pointer.x, this.#pointer.y], at + 6);
  }
}

/** @param {ImageData} picture */
function setIcon(picture) {
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
  document.querySelector('link[rel=icon]')?.setAttribute('href', canvas.toDataURL());
}

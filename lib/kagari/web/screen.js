/** In the order of kagari::Cursor. */
const CURSORS = ['default', 'text', 'wait', 'crosshair', 'pointer', 'not-allowed', 'progress', 'move', 'ew-resize',
  'ns-resize', 'nwse-resize', 'nesw-resize'];

/** The game's picture, as large as the page allows. Each device has a canvas of its own. */
export class Screen {
  width = 640;
  height = 480;
  /** Where the picture lies, in CSS pixels. */
  area = { left: 0, top: 0, scale: 1 };
  #plain = document.createElement('canvas');
  #accelerated = document.createElement('canvas');
  /** @type {WebGL2RenderingContext | null | undefined} */
  #webgl;
  /** The picture, in the pixels of the display. */
  #wanted = { width: 640, height: 480 };
  #stage;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#plain.hidden = this.#accelerated.hidden = true;
    stage.append(this.#plain, this.#accelerated);
    addEventListener('resize', () => this.#fit());
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    this.#fit();
  }

  /** @param {number} cursor Negative for none. */
  setCursor(cursor) {
    this.#plain.style.cursor = this.#accelerated.style.cursor = CURSORS[cursor] ?? 'none';
  }

  /** @param {ImageData | null} picture Null where WebGL has drawn it. */
  present(picture) {
    if (picture) {
      if (this.#plain.width !== picture.width) this.#plain.width = picture.width;
      if (this.#plain.height !== picture.height) this.#plain.height = picture.height;
      this.#plain.getContext('2d', { alpha: false })?.putImageData(picture, 0, 0);
    }
    if (this.#plain.hidden !== !picture) this.#plain.hidden = !picture;
    if (this.#accelerated.hidden !== Boolean(picture)) this.#accelerated.hidden = Boolean(picture);
  }

  /** Resizing blanks a canvas, so this waits until the game is about to draw. */
  prepareFrame() {
    const canvas = this.#accelerated;
    if (canvas.width !== this.#wanted.width) canvas.width = this.#wanted.width;
    if (canvas.height !== this.#wanted.height) canvas.height = this.#wanted.height;
  }

  /** @param {() => void} onLoss */
  webgl(onLoss) {
    if (this.#webgl !== undefined) return this.#webgl;
    const gl = (this.#webgl = this.#accelerated.getContext('webgl2', { alpha: false, antialias: false, depth: false }));
    if (!gl) return null;
    this.#accelerated.addEventListener('webglcontextlost', onLoss);
    // The engine turns down a software driver by its name, which WebGL gives only to those who ask this way.
    const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
    const parameter = gl.getParameter.bind(gl);
    gl.getParameter = (name) => parameter(name === gl.RENDERER ? (unmasked ?? name) : name);
    return gl;
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#stage;
    const scale = Math.min(clientWidth / this.width, clientHeight / this.height) || 1;
    /** @param {number} length */
    const pixels = (length) => Math.round(length * devicePixelRatio);
    const width = Math.max(1, pixels(this.width * scale));
    const height = Math.max(1, pixels(this.height * scale));
    const left = Math.floor((pixels(clientWidth) - width) / 2) / devicePixelRatio;
    const top = Math.floor((pixels(clientHeight) - height) / 2) / devicePixelRatio;
    this.area = { left, top, scale };
    this.#wanted = { width, height };
    for (const { style } of [this.#plain, this.#accelerated]) {
      Object.assign(style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${width / devicePixelRatio}px`,
        height: `${height / devicePixelRatio}px`,
      });
    }
    // Below twice the size, pixels of two widths would show.
    this.#plain.style.imageRendering = scale * devicePixelRatio >= 2 ? 'pixelated' : 'auto';
  }
}

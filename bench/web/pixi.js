// The scene of particles.rb in PixiJS's ParticleContainer, its fastest way to draw.
import * as PIXI from 'pixi.js';

/**
 * @param {number} count
 * @param {number} frames
 */
export async function measure(count, frames) {
  const renderer = await PIXI.autoDetectRenderer({ width: 640, height: 480, preference: 'webgl' });
  document.body.append(renderer.canvas);
  const pixels = [0, 128, 0, 128, 255, 128, 0, 128, 0].flatMap((alpha) => [255, 255, 255, alpha]);
  const texture = PIXI.Texture.from(await createImageBitmap(new ImageData(Uint8ClampedArray.from(pixels), 3)));
  const container = new PIXI.ParticleContainer({ dynamicProperties: { position: true, rotation: true } });
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => low + Math.random() * (high - low);
  const motions = Array.from({ length: count }, () => {
    const scale = between(0.5, 1.5);
    const particle = container.addParticle(new PIXI.Particle({
      texture, x: between(30, 610), y: between(30, 450), rotation: between(0, 6.28), alpha: 50 / 255,
      scaleX: scale, scaleY: scale, anchorX: 0.5, anchorY: 0.5,
    }));
    return { particle, x: between(-0.03, 0.03), y: between(-0.03, 0.03), spin: between(-0.05, 0.05) };
  });

  const { gl } = /** @type {PIXI.WebGLRenderer} */ (renderer);
  const picture = new Uint8Array(100 * 100 * 4);
  const play = () => {
    for (let frame = 0; frame < frames; frame++) {
      for (const { particle, x, y, spin } of motions) {
        particle.x += x;
        particle.y += y;
        particle.rotation += spin;
      }
      renderer.render(container);
    }
    gl.readPixels(270, 180, 100, 100, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  };
  play();
  const started = performance.now();
  play();
  const ms = (performance.now() - started) / frames;
  const driver = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return { ms, driver, light: picture.reduce((sum, value, index) => sum + (index % 4 === 1 ? value : 0), 0) / 1e4 };
}

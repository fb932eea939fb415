/** These run in the page, and spare it the work that no assertion looks at or listens to. */

/** Every draw call is still made and checked, but has no vertices, unless `readPixels` is looking. */
export function drawOnlyWhenRead() {
  const gl = WebGL2RenderingContext.prototype;
  globalThis.isBlind = true;
  const countsAt = {
    drawElements: 1,
    drawElementsInstanced: 1,
    drawArrays: 2,
    drawArraysInstanced: 2,
  };
  for (const [name, countAt] of Object.entries(countsAt)) {
    const draw = gl[name];
    gl[name] = function (...args) {
      draw.apply(this, globalThis.isLookedAt ? args : args.with(countAt, 0));
    };
  }
}

/** Shaders are compiled, and scenery is built and sent to the card, but no texture or frame is painted. */
export function paintNothing() {
  const skipped = [
    [CanvasRenderingContext2D, /^(drawImage|fill)$/],
    [OffscreenCanvasRenderingContext2D, /^drawImage$/],
    [
      WebGL2RenderingContext,
      /^(clear|draw(Arrays|Elements).*|blit.*|texSubImage.*|generateMipmap)$/,
    ],
  ];
  for (const [{ prototype }, names] of skipped) {
    for (const name of Object.keys(prototype)) if (names.test(name)) prototype[name] = () => {};
  }
}

/** The page's scripts get about twelve frames a second. Playwright's own waits keep the full rate. */
export function slowFrames() {
  const request = requestAnimationFrame;
  const waiting = new Map();
  let lastId = 0;
  let timer;
  const runFrame = (nowMs) => {
    timer = undefined;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
  };
  globalThis.requestAnimationFrame = (callback) => {
    timer ??= setTimeout(() => request(runFrame), 70);
    waiting.set(++lastId, callback);
    return lastId;
  };
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
}

export function removeAudio() {
  delete globalThis.AudioContext;
}

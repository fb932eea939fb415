/**
 * Runs in the page before anything else. It turns rasterising off, counts what would have been drawn,
 * and times all script between one frame and the next: the frame's own, and that of the workers' messages.
 */
export function watchFrames(speedUp) {
  const watch = globalThis.watch = { calls: 0, triangles: 0, links: 0, scriptMs: 0, frames: [] };
  const gl = WebGL2RenderingContext.prototype;
  for (
    const [name, countAt, copiesAt] of [
      ["drawElements", 1],
      ["drawElementsInstanced", 1, 4],
      ["drawArrays", 2],
      ["drawArraysInstanced", 2, 3],
    ]
  ) {
    const draw = gl[name];
    gl[name] = function (...args) {
      watch.calls++;
      watch.triangles += (args[countAt] / 3) * (args[copiesAt] ?? 1);
      draw.apply(this, args.with(countAt, 0));
    };
  }
  for (const name of ["clear", "blitFramebuffer", "generateMipmap"]) gl[name] = () => {};
  const { linkProgram } = gl;
  gl.linkProgram = function (program) {
    watch.links++;
    linkProgram.call(this, program);
  };

  // What a callback leaves to promises, such as bringing the HUD up to date, is timed with it.
  const timed = (callback) => async (argument) => {
    const startMs = performance.now();
    const isMarked = watch.isRiding;
    if (isMarked) performance.mark("begin");
    callback(argument);
    for (let turn = 0; turn < 30; turn++) await undefined;
    if (isMarked) performance.mark("end");
    watch.scriptMs += performance.now() - startMs;
  };
  for (const { prototype } of [MessagePort, Worker]) {
    const { addEventListener } = prototype;
    prototype.addEventListener = function (kind, listener) {
      addEventListener.call(this, kind, timed(listener));
    };
  }
  const request = requestAnimationFrame;
  let clockMs = 0;
  globalThis.requestAnimationFrame = (callback) => request(timed(() => callback(clockMs)));
  request(function count() {
    const { calls, triangles, scriptMs } = watch;
    if (watch.isRiding) {
      watch.frames.push({ calls, triangles, scriptMs });
      Object.assign(watch, { calls: 0, triangles: 0, scriptMs: 0 });
      performance.clearMarks();
      performance.mark("frame");
    }
    clockMs += (1000 / 60) * speedUp;
    request(count);
  });
}

import * as fc from "fast-check";
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { CUTOUT_ALPHA, mipChain } from "../../render/decoding/mip_chain.ts";
import { AtlasSpace } from "../../render/textures/atlas_space.ts";
import { fullSize } from "../../render/textures/picture_sizes.ts";
import { PictureStreamer } from "../../render/textures/picture_streamer.ts";

function picture(sidePx, pixelAt) {
  const pixels = Array.from(
    { length: sidePx ** 2 },
    (_, at) => pixelAt(at % sidePx, Math.floor(at / sidePx)),
  );
  return { width: sidePx, height: sidePx, pixels: Uint8Array.from(pixels.flat()) };
}

const pixelsOf = ({ pixels }) =>
  Array.from({ length: pixels.length / 4 }, (_, at) => [...pixels.subarray(at * 4, at * 4 + 4)]);

Deno.test("a fence keeps its cover and its colour in every mipmap, where glass only thins", () => {
  const fence = () => picture(64, (x) => x % 4 === 0 ? [0, 200, 0, 255] : [255, 0, 255, 0]);
  for (const level of mipChain(fence(), "cutout")) {
    const drawn = pixelsOf(level).filter(([, , , alpha]) => alpha / 255 > CUTOUT_ALPHA);
    ok(drawn.length >= level.width ** 2 / 4, `${drawn.length} pixels at ${level.width}`);
    for (const [red, green, blue, alpha] of drawn) {
      ok(red + blue === 0 && Math.abs(green * 255 / alpha - 200) < 5);
    }
  }
  deepStrictEqual(pixelsOf(mipChain(fence(), "blended").at(-1)), [[0, 50, 0, 64]]);
});

Deno.test("a picture keeps its own pixels, up to the limit", () => {
  const sizes = [[64, 256], [768, 218], [2, 2], [4096, 512]]
    .map(([width, height]) => Object.values(fullSize({ width, height }, 2048)));
  deepStrictEqual(sizes, [[64, 256], [1024, 256], [16, 16], [2048, 512]]);
});

Deno.test("blocks of the atlas never overlap, and pages are whole again once all are given back", () => {
  const side = fc.constantFrom(16, 32, 64, 128, 256);
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side, fc.boolean()), { minLength: 30 }), (steps) => {
      const space = new AtlasSpace(2, 256);
      const held = [];
      for (const [width, height, frees] of steps) {
        if (frees && held.length > 0) space.giveBack(held.shift());
        const block = space.take(width, height);
        if (!block) continue;
        deepStrictEqual([block.width, block.height, block.x % width, block.y % height], [
          width,
          height,
          0,
          0,
        ]);
        ok(block.x + width <= 256 && block.y + height <= 256);
        ok(
          held.every((other) =>
            other.page !== block.page || other.x >= block.x + width ||
            other.y >= block.y + height ||
            block.x >= other.x + other.width || block.y >= other.y + other.height
          ),
        );
        held.push(block);
      }
      for (const block of held) space.giveBack(block);
      ok(space.take(256, 256) && space.take(256, 256));
    }),
    { seed: 1, numRuns: 50 },
  );
});

/** With room for four pictures at their full 256 pixels. `held` gives the width of each that is in. */
function streaming() {
  const held = new Map();
  const loads = [];
  const roomPixels = 4 * 256 ** 2;
  const atlas = {
    roomPixels,
    remove: (picture) => held.delete(picture),
    put(picture, [{ width }]) {
      held.delete(picture);
      const used = [...held.values(), width].reduce((sum, side) => sum + side ** 2, 0);
      return used <= roomPixels && held.set(picture, width).has(picture);
    },
  };
  const streamer = new PictureStreamer(atlas, {
    sizes: Array(100).fill({ width: 256, height: 256 }),
    load(picture, { width }) {
      loads.push(picture);
      return Promise.resolve([width, width / 2].map((side) => ({ width: side, height: side })));
    },
  });
  const leaseAt = (pictures, x) => streamer.lease(pictures, { min: [x, 0, 0], max: [x, 0, 0] });
  return { streamer, held, loads, leaseAt };
}

Deno.test("a picture stays after its use until its room is needed, and comes back after a loss", async () => {
  const { streamer, held, loads, leaseAt } = streaming();
  const first = leaseAt([0, 1], 0);
  equal(first.isReady, false);
  await first.ready;
  first.release();
  ok(leaseAt([1], 0).isReady);
  await leaseAt([2, 3, 4], 0).ready;
  deepStrictEqual([[...held.keys()].sort(), loads.length], [[1, 2, 3, 4], 5]);
  streamer.reset();
  equal(held.size, 0);
  await streamer.pending;
  deepStrictEqual([...held.keys()].sort(), [1, 2, 3, 4]);
});

Deno.test("with too little room, far pictures are coarse until the camera comes to them", async () => {
  const { streamer, held, leaseAt } = streaming();
  const widths = () => [0, 1, 2, 3, 4, 5].map((picture) => held.get(picture));
  leaseAt([0, 1, 2], 0);
  leaseAt([3, 4, 5], 1000);
  await streamer.pending;
  deepStrictEqual(widths(), [256, 256, 256, 128, 128, 128]);
  streamer.moveEye([1000, 0, 0]);
  await streamer.pending;
  deepStrictEqual(widths(), [128, 128, 128, 256, 256, 256]);
});

import { deepStrictEqual } from "node:assert/strict";
import { frameSize } from "../../render/inputs/frame_size.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { imageSizes } from "../../ui/kit/photo/image_sizes.ts";

Deno.test("a frame has the screen's pixels up to its tier's most, and a lower resolution takes from that", () => {
  const sizeOf = (tier, sizePx, screenRatio, resolution = 1) =>
    frameSize({ sizePx, resolution }, QUALITIES[tier], screenRatio);
  deepStrictEqual(sizeOf("medium", [1280, 720], 2), [1920, 1080]);
  deepStrictEqual(sizeOf("medium", [5120, 3200], 1), [2560, 1600]);
  deepStrictEqual(sizeOf("medium", [5120, 3200], 1, 0.5), [1280, 800]);
  deepStrictEqual(sizeOf("high", [3840, 2400], 2), [3840, 2400]);
  deepStrictEqual(sizeOf("high", [0, 0], 2), [1, 1]);
});

Deno.test("a photograph is offered at no size that the card lacks the memory or the textures for", () => {
  deepStrictEqual(imageSizes([1280, 800], 2, 16_384), [[2560, 1600], [3840, 2400]]);
  deepStrictEqual(imageSizes([1000, 1000], 1, 16_384).at(-1), [2560, 2560]);
  deepStrictEqual(imageSizes([3840, 2400], 2, 16_384), [[3840, 2400]]);
  deepStrictEqual(imageSizes([400, 800], 2, 2048), [[800, 1600], [960, 1920]]);
});

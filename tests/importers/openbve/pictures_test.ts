import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { encode } from "fast-png";
import { encode as encodeJpeg } from "jpeg-js";
import { GifWriter } from "omggif";
import { checkTexture } from "../../../packs/assets/mod.ts";
import { assertClose } from "../../support/close.ts";
import { bmpOf, converting, littleEndian, pixelsOfPng } from "../../support/openbve_objects.ts";

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const KEY = { colourKey: [0, 0, 255] };

/** Each is red and blue above, and blue and blue below. */
const SQUARE = { width: 2, height: 2 };
const PALETTED = { ...SQUARE, palette: [RED, BLUE] };
const BYTES = { ...PALETTED, depth: 8, rows: [[1, 1], [0, 1]] };
const PICTURES = {
  "1-bit BMP": bmpOf({ ...PALETTED, depth: 1, rows: [[0b11000000], [0b01000000]] }),
  "4-bit BMP": bmpOf({ ...PALETTED, depth: 4, rows: [[0x11], [0x01]] }),
  "8-bit BMP": bmpOf(BYTES),
  "top-down BMP": bmpOf({ ...BYTES, height: -2, rows: [[0, 1], [1, 1]] }),
  "OS/2 BMP": bmpOf({ ...BYTES, isOs2: true }),
  "BMP with no offset": bmpOf({ ...BYTES, offset: 0 }),
  "BMP whose offset is past its end": bmpOf({ ...BYTES, offset: 5000 }),
  "BMP with no last padding": bmpOf(BYTES).slice(0, -2),
  "RLE8 BMP": bmpOf({ ...BYTES, compression: 1, rows: [[2, 1, 0, 0], [1, 0, 1, 1, 0, 1]] }),
  "RLE4 BMP": bmpOf({
    ...BYTES,
    depth: 4,
    compression: 2,
    rows: [[2, 0x11, 0, 0], [2, 0x01, 0, 1]],
  }),
  "15-bit BMP": bmpOf({
    ...SQUARE,
    depth: 16,
    rows: [littleEndian(2, 31, 31), littleEndian(2, 0x7c00, 31)],
  }),
  "16-bit BMP with masks": bmpOf({
    ...SQUARE,
    depth: 16,
    compression: 3,
    masks: [0xf800, 0x7e0, 0x1f],
    rows: [littleEndian(2, 31, 31), littleEndian(2, 0xf800, 31)],
  }),
  "24-bit BMP": bmpOf({
    ...SQUARE,
    depth: 24,
    rows: [littleEndian(3, 255, 255), littleEndian(3, 0xff0000, 255)],
  }),
  "32-bit BMP": bmpOf({
    ...SQUARE,
    depth: 32,
    rows: [littleEndian(4, 255, 255), littleEndian(4, 0xff0000, 255)],
  }),
  "PNG": encode({ ...SQUARE, data: Uint8Array.from([RED, BLUE, BLUE, BLUE].flat()) }),
  "16-bit PNG": encode({
    ...SQUARE,
    depth: 16,
    data: Uint16Array.from([RED, BLUE, BLUE, BLUE].flat(), (part) => part * 257),
  }),
  "2-bit PNG": encode({
    ...SQUARE,
    depth: 2,
    channels: 1,
    palette: [[255, 0, 0], [0, 0, 255]],
    data: Uint8Array.of(0x10, 0x50),
  }),
  "GIF": gifOf([0, 1, 1, 1]),
};

function gifOf(indices) {
  const bytes = new Uint8Array(100);
  const writer = new GifWriter(bytes, 2, 2, { palette: [0xff0000, 0x0000ff] });
  writer.addFrame(0, 0, 2, 2, indices);
  return bytes.slice(0, writer.end());
}

async function converted(bytes, options) {
  const { media, finish, notes } = converting({ "Oak 1.bmp": bytes });
  const picture = media.picture("Oak 1.bmp", options);
  return { ...picture, file: (await finish())[picture?.src], notes: notes() };
}

Deno.test("each kind of picture is known by its content; its key is cleared, and takes the colour beside it", async () => {
  const clear = [255, 0, 0, 0];
  for (const [name, bytes] of Object.entries(PICTURES)) {
    const { file, coverage, notes } = await converted(bytes, KEY);
    deepStrictEqual([name, notes, coverage], [name, [], "cutout"]);
    deepStrictEqual([name, pixelsOfPng(file)], [name, [RED, clear, clear, clear]]);
  }
});

Deno.test("a picture of many colours keeps each, and one that a browser reads is copied", async () => {
  const pixels = Array.from({ length: 300 }, (_, index) => [index % 256, index >> 8, 7, 255]);
  const rows = [pixels.flatMap(([red, green, blue]) => [blue, green, red])];
  deepStrictEqual(
    pixelsOfPng((await converted(bmpOf({ width: 300, height: 1, depth: 24, rows }))).file),
    pixels,
  );
  const jpeg = new Uint8Array(
    encodeJpeg({ width: 8, height: 8, data: Array(64).fill(RED).flat() }).data,
  );
  const { src, file } = await converted(jpeg, KEY);
  deepStrictEqual([src, file], ["route/pictures/oak-1.jpg", jpeg]);
});

Deno.test("a picture is written once, and again only for a key that it has", async () => {
  const { media, finish } = converting({ "a.bmp": PICTURES["8-bit BMP"] });
  for (const options of [{ colourKey: [9, 9, 9] }, {}, KEY, KEY]) media.picture("a.bmp", options);
  deepStrictEqual(Object.keys(await finish()), ["route/pictures/a.png", "route/pictures/a_2.png"]);
});

Deno.test("glass is blended, and a soft edge is cut", async () => {
  const coverageOf = async (alphas) => {
    const data = Uint8Array.from(alphas.flatMap((alpha) => [9, 9, 9, alpha]));
    return (await converted(encode({ width: alphas.length, height: 1, data }))).coverage;
  };
  equal(await coverageOf([255, 255, 255, 90]), "mixed");
  equal(await coverageOf([0, 90]), "blended");
  equal(await coverageOf([0, 0, 0, 90, 255, 255, 255]), "cutout");
  equal(await coverageOf([255]), "opaque");
});

Deno.test("a signal's glow keeps its colour, and its white rim turns black", async () => {
  const data = Uint8Array.from([RED, [255, 128, 128, 255], [255, 255, 255, 255]].flat());
  const { file } = await converted(encode({ width: 3, height: 1, data }), { isSignalGlow: true });
  assertClose(pixelsOfPng(file).flat(), [...RED, 63, 0, 0, 255, 0, 0, 0, 255], 1);
});

Deno.test("a huge picture, or what is no picture, is left out with the reason", async () => {
  const huge = await converted(bmpOf({ ...BYTES, width: 16_000, height: 16_000 }));
  match(huge.notes[0], /16000 × 16000 pixels, which is too large/);
  match((await converted(Uint8Array.of(1, 2, 3))).notes[0], /not a BMP, PNG, GIF or JPEG/);
});

Deno.test("a damaged picture is left out, or else comes out as one that a pack may hold", async () => {
  const damage = fc.array(fc.tuple(fc.nat(80), fc.nat(255)), { minLength: 1, maxLength: 3 });
  let kept = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.values(PICTURES)),
      damage,
      async (sound, changes) => {
        const bytes = sound.slice();
        for (const [at, value] of changes) bytes[at] = value;
        const { src, file, notes } = await converted(bytes, KEY);
        if (!src) return equal(notes.length, 1);
        checkTexture(file, src);
        kept++;
      },
    ),
    { seed: 22, numRuns: 300 },
  );
  ok(kept > 50 && kept < 290, `${kept} were kept`);
});

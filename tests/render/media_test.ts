import { deepStrictEqual, ok } from "node:assert/strict";
import { OPAQUE } from "../../render/batching/asset_index.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { MaterialTable } from "../../render/materials/material_table.ts";
import { drawingSize } from "../../render/textures/drawing_size.ts";
import { PictureList } from "../../render/textures/picture_list.ts";
import { VideoCursor } from "../../render/textures/video_cursor.ts";
import { ktx2 } from "../support/ktx2.ts";
import { assertProblem, mapOf, worldOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";

/** In the header of a KTX2 file. */
const WIDTH_AT = 20;
const FACES_AT = 36;

const withMaterial = (material, files = {}) => ({
  ...files,
  "map.xml": mapOf(
    `<entity><model><box><size x="1" y="1" z="1"/><material>${material}</material></box></model></entity>`,
  ),
});
const withKtx2 = (bytes) =>
  withMaterial('<diffuse><texture src="a.ktx2"/></diffuse>', { "a.ktx2": bytes });

Deno.test("pictures of roughness, metalness, occlusion and wear need no draw call, however they are tiled", async () => {
  const pictures = ["diffuse", "roughness", "metalness", "occlusion", "wear"]
    .map((name, order) => `<${name}><texture src="a.png" tile="${order + 1}"/></${name}>`);
  const world = await worldOf(withMaterial(pictures.join(""), { "a.png": png() }));
  const table = new MaterialTable(new PictureList(world.pictures, undefined, QUALITIES.medium));
  const { materialIndex } = table.bindingOf(world.entities[0].model.parts[0].material);
  deepStrictEqual([materialIndex, table.ownMaterials], [OPAQUE, []]);
});

Deno.test("check reads the size and the alpha of a KTX2 picture, and says why it cannot take one", async () => {
  const { pictures } = await worldOf(withKtx2(ktx2([1, 2, 3, 4])));
  const [{ width, height, hasAlpha }] = pictures.values();
  deepStrictEqual([width, height, hasAlpha], [16, 16, true]);
  const changed = (change) => withKtx2(ktx2([1, 2, 3], [1, 2, 3], change));
  await assertProblem(withKtx2(ktx2([1, 2, 3]).slice(0, -9)), "warning", /a.ktx2.*cut short/);
  await assertProblem(
    withKtx2(ktx2([1, 2, 3]).with(FACES_AT, 6)),
    "warning",
    /not one flat picture/,
  );
  await assertProblem(withKtx2(ktx2([1, 2, 3]).with(WIDTH_AT + 2, 9)), "error", /the limit is/);
  await assertProblem(
    changed((file) => file.dataFormatDescriptor[0].colorModel = 1),
    "warning",
    /ETC1S or UASTC/,
  );
});

Deno.test("check finds the faults of a pass, a playback and a video", async () => {
  const parameter = (name, value) =>
    withMaterial(`<pass><parameter name="${name}" value="${value}"/></pass>`);
  await assertProblem(parameter("view", "1"), "error", /already has something called "view"/);
  await assertProblem(parameter("heat", "SPEEED"), "warning", /no variable SPEEED/);
  await assertProblem(withMaterial("<pass><colour>for (;;);</colour></pass>"), "warning", /loops/);
  await assertProblem(
    withMaterial('<diffuse><texture src="a.png"><playback/></texture></diffuse>', {
      "a.png": png(),
    }),
    "warning",
    /Only a WebM video/,
  );
  await assertProblem(
    { "map.xml": mapOf('<video name="a" src="a.webm"/>'), "a.webm": png() },
    "warning",
    /"a.webm" cannot be read, so it is left out: it is not a WebM/,
  );
});

Deno.test("a drawing with words gets more pixels, in the shape of what it shows", () => {
  const sizeOf = (attributes, body, side = 512) =>
    Object.values(
      drawingSize(`<svg ${attributes}>${body}</svg>`, { width: side, height: side }, {
        ...QUALITIES.medium,
        isStretched: false,
      }),
    );
  deepStrictEqual(sizeOf("", "<rect/>", 64), [512, 512]);
  deepStrictEqual(sizeOf("", "<rect/>", 9000), [2048, 2048]);
  deepStrictEqual(sizeOf("", "<text/>"), [1024, 1024]);
  deepStrictEqual(sizeOf('viewBox="0 0 200 25" preserveAspectRatio="none"', "<text/>"), [
    2048,
    256,
  ]);
});

Deno.test("a video loops by the clock, starts when it is told to, or shows the second that it is given", () => {
  const placesOf = (playback, moments) => {
    const cursor = new VideoCursor(playback);
    return moments.map(([clockS, value]) => Object.values(cursor.update(clockS, () => value, 10)));
  };
  deepStrictEqual(placesOf(undefined, [[123]]), [[3, true]]);
  deepStrictEqual(
    placesOf({ when: "ON", loops: false }, [[5, 0], [6, 1], [9, 1], [30, 1], [31, 0], [32, 1]]),
    [[0, false], [0, true], [3, true], [10, false], [0, false], [0, true]],
  );
  deepStrictEqual(
    placesOf({ time: "AT", loops: true }, [[0, 4], [1, 4], [2, 5], [3, 12]]),
    [[4, false], [4, false], [5, true], [2, false]],
  );
  ok(new VideoCursor({ volume: "7", loops: true }).volume(() => 0) === 1);
});

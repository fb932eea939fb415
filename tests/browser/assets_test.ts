import { encode } from "fast-png";
import { deepStrictEqual, notDeepStrictEqual, ok } from "node:assert/strict";
import {
  ogreFirstLayout,
  paintedGltf,
  RECTANGLE_OBJ,
  rectangleGlb,
  sink,
} from "../support/meshes.ts";
import { mapOf } from "../support/packs.ts";
import { bmp, png, svg, tga } from "../support/pictures.ts";
import { sharedChromium } from "./chromium.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const WIDTH = 800;
const HEIGHT = 100;

/** JPEG, WebP and WebM, red over blue, from the browser's own encoders. */
async function encodeInBrowser() {
  await using page = await (await sharedChromium()).newPage();
  const encoded = await page.evaluate(async () => {
    const canvas = document.body.appendChild(
      Object.assign(document.createElement("canvas"), { width: 64, height: 64 }),
    );
    const paint = () =>
      ["red", "blue"].forEach((fillStyle, half) =>
        Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, half * 32, 64, 32)
      );
    const recorder = new MediaRecorder(canvas.captureStream(), {
      mimeType: "video/webm;codecs=vp8",
    });
    const video = new Promise((resolve) => recorder.ondataavailable = ({ data }) => resolve(data));
    recorder.start();
    for (let frame = 0; frame < 40; frame++) {
      await new Promise((resolve) => requestAnimationFrame(() => resolve(paint())));
    }
    recorder.stop();
    const stills = ["jpeg", "webp"].map((type) =>
      new Promise((resolve) => canvas.toBlob(resolve, `image/${type}`))
    );
    return Promise.all(
      [...stills, video].map(async (blob) => [...new Uint8Array(await (await blob).arrayBuffer())]),
    );
  });
  return encoded.map((bytes) => Uint8Array.from(bytes));
}

/** Shows each part, which fills 2 × 3 from its origin, in a row. Gives the colours near the top and bottom of each. */
async function showRow(parts, files) {
  const distanceM = 2 / Math.tan((29 * Math.PI) / 180);
  const entities = parts.map((part, index) =>
    `<entity><position x="${
      index * 2.5 - 15
    }" y="0.15" z="${-distanceM}"/><model>${part}</model></entity>`
  );
  await using game = await openGame({
    files: { ...files, "map.xml": mapOf(`<player/><sky cloud="0"/>${entities.join("\n")}`) },
    isBlind: true,
    isDeaf: true,
    query: "?view=free&quality=medium",
    width: WIDTH,
    height: HEIGHT,
  });
  await game.hold();
  await game.advance(0.5);
  const pixels = await readPixels(game.page, WIDTH, HEIGHT);
  const colours = parts.map((_, index) =>
    [30, 70].map((row) => pixels[row * WIDTH + Math.round((index * 2.5 + 2) * 25)])
  );
  deepStrictEqual(game.errors, []);
  deepStrictEqual(
    game.requests.filter((address) => !address.startsWith(game.server.address)),
    [],
  );
  return { colours, requests: game.requests };
}

const hueOf = ([r, g, b]) =>
  r > 2 * Math.max(g, b)
    ? "red"
    : b > 2 * Math.max(r, g)
    ? "blue"
    : g > 2 * Math.max(r, b)
    ? "green"
    : `${[r, g, b]}`;
const glowing = (src, tile = "") =>
  `<material><diffuse r="0"/><emissive><texture src="${src}" ${tile}/></emissive></material>`;
const panel = (material) =>
  `<plane><size x="2" z="3"/><position x="1" y="1.5"/><rotation pitch="90"/>${material}</plane>`;

Deno.test("every kind of texture is drawn the right way up, and is fetched once", async () => {
  const [jpeg, webp, webm] = await encodeInBrowser();
  const files = {
    "a.png": png(RED, BLUE),
    "a.bmp": bmp(RED, BLUE),
    "a.tga": tga(RED, BLUE),
    "a.svg": svg(RED, BLUE),
    "a.jpg": jpeg,
    "a.webp": webp,
    "a.webm": webm,
  };
  const parts = Object.keys(files).map((name) => panel(glowing(name)));
  const billboard = `<billboard><size x="2" y="3"/><position x="1" y="1.5"/><rotation yaw="180"/>${
    glowing("a.png")
  }</billboard>`;
  const { colours, requests } = await showRow([
    ...parts,
    billboard,
    panel(glowing("a.png", 'tile="2" tile-height="1.05"')),
  ], files);
  deepStrictEqual(colours.map((pair) => pair.map(hueOf).join()), [
    ...Array(8).fill("red,blue"),
    "blue,red",
  ]);
  deepStrictEqual(requests.filter((address) => address.endsWith("a.png")).length, 1);
});

Deno.test("a colour map is read as sRGB, and a data map as it stands", async () => {
  const grey = [128, 128, 128];
  const clear = (inside) =>
    panel(`<material><diffuse r="0"/><transparency ${inside}</transparency></material>`);
  const { colours } = await showRow(
    [
      panel(glowing("grey.png")),
      panel('<material><diffuse r="0"/><emissive hex="#808080"/></material>'),
      clear('><texture src="grey.png"/>'),
      clear('value="0.502">'),
    ],
    { "grey.png": png(grey) },
  );
  for (const [textured, plain] of [[0, 1], [2, 3]]) {
    ok(
      colours[textured][0].every((level, part) => Math.abs(level - colours[plain][0][part]) <= 6),
      `${colours[textured][0]} against ${colours[plain][0]}`,
    );
  }
});

Deno.test("every kind of mesh is drawn facing out, with its textures or the pack's material, and animates", async () => {
  const textured = ({ document, primitive }) =>
    primitive.setMaterial(
      document.createMaterial().setBaseColorTexture(
        document.createTexture().setImage(png(RED, BLUE)).setMimeType("image/png"),
      ),
    );
  const sinking = (parts) => {
    sink(parts);
    textured(parts);
  };
  // Its top is beyond the picture's, where a repeat would be blue.
  const clamped = (parts) => {
    textured(parts);
    parts.primitive.getAttribute("TEXCOORD_0").setArray(
      Float32Array.of(0, 1, 1, 1, 1, -0.8, 0, -0.8),
    );
    parts.primitive.getMaterial().getBaseColorTextureInfo().setWrapT(33071);
  };
  const files = {
    "a.png": png(RED, BLUE),
    "green.png": png([0, 255, 0]),
    "a.obj": `mtllib a.mtl\nusemtl m\n${RECTANGLE_OBJ}`,
    "a.mtl": "newmtl m\nmap_Kd .\\A.png",
    "a.mesh": ogreFirstLayout(),
    "plain.glb": await rectangleGlb({ change: textured }),
    "draco.glb": await rectangleGlb({ compression: "draco", change: textured }),
    "meshopt.glb": await rectangleGlb({ compression: "meshopt", change: textured }),
    "moving.glb": await rectangleGlb({ change: sinking }),
    "clamped.glb": await rectangleGlb({ change: clamped }),
    "green.obj": RECTANGLE_OBJ.replace(/^v .*/gm, "$& 0 1 0"),
  };
  const { colours } = await showRow([
    ...["a.obj", "plain.glb", "draco.glb", "meshopt.glb"].map((name) => `<mesh src="${name}"/>`),
    '<mesh src="plain.glb"><position x="2"/><scale x="-1"/></mesh>',
    `<mesh src="plain.glb">${glowing("a.png")}</mesh>`,
    '<mesh src="moving.glb" animate="false"/>',
    `<mesh src="a.mesh">${glowing("green.png", 'tile="1"')}</mesh>`,
    '<mesh src="moving.glb" clip="Sink"/>',
    '<mesh src="clamped.glb"/>',
    '<mesh src="green.obj"/>',
    '<part yaw="0 * TIME"><mesh src="plain.glb"/></part>',
  ], files);
  const hues = colours.map((pair) => pair.map(hueOf));
  deepStrictEqual(hues.slice(0, 8), [...Array(7).fill(["red", "blue"]), ["green", "green"]]);
  deepStrictEqual(hues[8][1], "red");
  notDeepStrictEqual(hues[8][0], "red");
  deepStrictEqual(hues.slice(9), [["red", "blue"], ["green", "green"], ["red", "blue"]]);
});

Deno.test("glTF's extensions are drawn as their plain equivalents are", async () => {
  const matt = (baseColorFactor, more) => ({
    pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0, ...more },
  });
  const glossy = (written) => ({ extensions: { KHR_materials_pbrSpecularGlossiness: written } });
  const gold = [1, 0.77, 0.34];
  const files = {
    "paint.gltf": await paintedGltf(matt([0.1, 0.6, 0.1, 1])),
    "glossy-paint.gltf": await paintedGltf(
      glossy({
        diffuseFactor: [0.1, 0.6, 0.1, 1],
        specularFactor: [0.04, 0.04, 0.04],
        glossinessFactor: 0,
      }),
    ),
    "gold.gltf": await paintedGltf(matt([...gold, 1], { metallicFactor: 1, roughnessFactor: 0.4 })),
    "glossy-gold.gltf": await paintedGltf(
      glossy({ diffuseFactor: [0, 0, 0, 1], specularFactor: gold, glossinessFactor: 0.6 }),
    ),
    "pictured.gltf": await paintedGltf(
      glossy({
        diffuseTexture: { index: 0 },
        specularGlossinessTexture: { index: 1 },
        glossinessFactor: 0.5,
      }),
      [png(RED, [0, 0, 0]), png([0, 0, 0], BLUE)],
    ),
    "window.gltf": await paintedGltf(
      {
        ...matt([0.1, 0.6, 0.1, 1]),
        extensions: {
          KHR_materials_transmission: { transmissionFactor: 1, transmissionTexture: { index: 0 } },
        },
      },
      [png(RED, [0, 0, 0])],
    ),
    "velvet.gltf": await paintedGltf({
      ...matt([0, 0, 0, 1]),
      extensions: { KHR_materials_sheen: { sheenColorFactor: [0, 0, 1], sheenRoughnessFactor: 1 } },
    }),
    "hidden.gltf": await paintedGltf(matt([1, 0, 0, 1]), [], {
      extensions: { KHR_node_visibility: { visible: false } },
    }),
  };
  const { colours } = await showRow([
    ...Object.keys(files).map((name) => `<mesh src="${name}"/>`),
    "",
  ], files);
  const [paint, glossyPaint, metal, glossyMetal, pictured, window, velvet, hidden, sky] = colours;
  const apart = (one, other) =>
    Math.max(...one.map((level, part) => Math.abs(level - other[part])));
  const isAlike = (one, other) => apart(one, other) < 16;
  deepStrictEqual({
    paint: isAlike(glossyPaint[0], paint[0]),
    metal: isAlike(glossyMetal[0], metal[0]),
    pictured: pictured.map(hueOf),
    window: [isAlike(window[0], paint[0]), isAlike(window[1], paint[1])],
    velvet: hueOf(velvet[0]),
    hidden: apart(hidden[0], sky[0]) < 40,
  }, {
    paint: true,
    metal: true,
    pictured: ["red", "blue"],
    window: [false, true],
    velvet: "blue",
    hidden: true,
  }, JSON.stringify(colours));
});

Deno.test("pictures beyond the budget are all drawn, and are shrunk smoothly", async () => {
  const sidePx = 4096;
  const palette = [[0, 255, 0], [0, 0, 0]];
  // One column in four is green, so a filter that skips pixels finds all or none.
  const data = new Uint8Array(sidePx ** 2 / 8).fill(0b01110111);
  const large = encode({ width: sidePx, height: sidePx, depth: 1, channels: 1, palette, data });
  const names = Array.from({ length: 11 }, (_, order) => `${order}.png`);
  const { colours } = await showRow(
    [...names, "mean.png"].map((name) => panel(glowing(name))),
    { ...Object.fromEntries(names.map((name) => [name, large])), "mean.png": png([0, 64, 0]) },
  );
  const [mean] = colours.pop();
  for (const [, green] of colours.flat()) ok(Math.abs(green - mean[1]) < 12, `${colours}; ${mean}`);
});

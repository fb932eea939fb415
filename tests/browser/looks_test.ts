import { deepStrictEqual, ok } from "node:assert/strict";
import { assertClose } from "../support/close.ts";
import { converting } from "../support/openbve_objects.ts";
import { mapOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const WIDTH = 200;
const HEIGHT = 50;
const DISTANCE_M = 2 / Math.tan((29 * Math.PI) / 180);

/** A card 2 m wide that faces the eye, with `rest` said of it. */
const card = (rest, z = 0) =>
  `[MeshBuilder]\nVertex -1,-2,${z}\nVertex -1,2,${z}\nVertex 1,2,${z}\nVertex 1,-2,${z}\nFace2 0,1,2,3\n` +
  `Coordinates 0,0,0.4\nCoordinates 1,0,0.35\nCoordinates 2,1,0.35\nCoordinates 3,1,0.4\n${rest}\n`;
const RED_LAMP = card("Color 0,0,0\nEmissiveColor 200,0,0");
const halo = (rest) => card(`Color 0,0,0\nEmissiveColor 0,0,200\nBlendMode Additive${rest}`, -0.05);
const CARDS = {
  "painted.b3d": card("Color 150,120,90"),
  "night.b3d": card("Load green.png, blue.png"),
  "halo.b3d": RED_LAMP + halo(""),
  "far-halo.b3d": RED_LAMP + halo(",200"),
  "shifted.animated": "[Object]\nStates = blind.b3d\nTextureShiftYFunction = 0.25 + min[time, 0]",
};

/** The same abilities in XML, on a material that has a shader of its own. */
const WRITTEN_HALO = `
  <box><size x="2" y="4" z="0.1"/><material painted="true"><diffuse hex="#000"/><emissive hex="#c00"/></material></box>
  <box><size x="2" y="4" z="0.3"/><material painted="true" additive="true">
    <diffuse hex="#000"/><emissive hex="#0c0" dark="true"/><fade distance="0.1"/><specular hex="#f00"/>
  </material></box>`;

/** The colour of each card, as OpenBVE objects under the game's own sky. */
async function coloursAt(time, quality) {
  const { objects, finish } = converting({
    ...CARDS,
    "blind.b3d": card("Load red-green.png\nEmissiveColor 255,255,255"),
    "red-green.png": png([200, 0, 0], [0, 200, 0]),
    "green.png": png([0, 200, 0]),
    "blue.png": png([0, 0, 200]),
  });
  const entities = Object.keys(CARDS).map((path, index) =>
    `<entity><position x="${(index - 2) * 2.4}" y="1.65" z="${-DISTANCE_M}"/><model use="${
      objects.modelOf(path)
    }"/></entity>`
  );
  entities.push(
    `<entity><position x="7.2" y="1.65" z="${-DISTANCE_M}"/><model>${WRITTEN_HALO}</model></entity>`,
  );
  await using game = await openGame({
    files: {
      ...await finish(),
      "map.xml": mapOf(`<player/><sky time="${time}" cloud="0"/>${entities.join("")}`),
    },
    isBlind: true,
    isDeaf: true,
    query: `?view=free&quality=${quality}`,
    width: WIDTH,
    height: HEIGHT,
  });
  await game.hold();
  await game.advance(0.1);
  const pixels = await readPixels(game.page, WIDTH, HEIGHT);
  deepStrictEqual(game.errors, []);
  return entities.map((_, index) => pixels[20 * WIDTH + 100 + (index - 2) * 30]);
}

const lit = (colour) => colour.map((part) => Number(part > 100)).join("");

Deno.test("painted cards keep their colours by day; by night they are dark, or show their night pictures", async () => {
  const [painted, ...byDay] = await coloursAt("12:00", "low");
  assertClose(painted, [150, 120, 90], 22);
  deepStrictEqual(byDay.map(lit), ["010", "101", "100", "010", "100"]);
  const [unlit, ...byNight] = await coloursAt("0:00", "medium");
  ok(Math.max(...unlit) < 50, String(unlit));
  deepStrictEqual(byNight.map(lit), ["001", "101", "100", "010", "110"]);
});

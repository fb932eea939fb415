import { deepStrictEqual, match, ok } from "node:assert/strict";
import { assertClose } from "../support/close.ts";
import { compileGlsl } from "../support/glslang.ts";
import { mapOf } from "../support/packs.ts";
import { findPrograms } from "../support/programs.ts";
import { hazardsOf } from "../support/shader_hazards.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const [glslang] = await findPrograms("glslang");
const SIDE = 64;
const MIDDLE = SIDE / 2;

const box = ([x, y, z], [width, height, depth], material) =>
  `<entity><position x="${x}" y="${y}" z="${z}"/><model><box><size x="${width}" y="${height}" z="${depth}"/>
    <material><roughness value="1"/>${material}</material></box></model></entity>`;
const glowing = (hex, strength) =>
  `<diffuse r="0"/><emissive hex="${hex}" strength="${strength}"/>`;
/** Two walls that meet in a corner, which is seen from +z. */
const corner = (x, material) =>
  [45, -45].map((yaw) =>
    box([x, 0, -5], [20, 20, 0.1], material).replace("<model>", `<rotation yaw="${yaw}"/><model>`)
  ).join("");

const BRIGHT_FOR_A_SECOND =
  '<specular r="0"/><shader><colour>if (1.0 > time) glow *= 50.0;</colour></shader>';
/** Each is looked at from 5 m, under an overcast sky. */
const AT = { corner: 0, glowingCorner: 100, lamp: 200, dim: 300 };
const SCENE = `<player/><sky time="12:00" cloud="1"/>
  ${corner(AT.corner, '<diffuse hex="#999"/>')}${corner(AT.glowingCorner, glowing("#999", 1))}
  ${box([AT.lamp, 0, -5], [20, 20, 0.1], '<diffuse r="0"/>')}
  ${box([AT.lamp, 0, -4.9], [0.6, 0.6, 0.1], glowing("#f00", 12))}
  ${box([AT.dim, 0, -5], [20, 20, 0.1], glowing("#fff", 0.04) + BRIGHT_FOR_A_SECOND)}`;

const PASSES = `
  <screen-pass><parameter name="half8" value="8 / 16 + RAIN"/>
    <colour>if (uv.y > 0.9) colour = vec3(half8, depth / 20.0, 1.0);</colour></screen-pass>
  <screen-pass when="RAIN"><colour>colour = vec3(0);</colour></screen-pass>
  <screen-pass><colour>colour = nonsense;</colour></screen-pass>
  <screen-pass><colour>if (0.1 > uv.y) colour = frameAt(vec2(uv.x, 1.0 - uv.y)).bgr;</colour></screen-pass>`;

/** Runs in the page. */
function notePrograms() {
  const { prototype } = WebGL2RenderingContext;
  const { linkProgram } = prototype;
  globalThis.programs = [];
  prototype.linkProgram = function (program) {
    const [vertex, fragment] = this.getAttachedShaders(program).map((shader) =>
      this.getShaderSource(shader)
    );
    programs.push({ vertex, fragment });
    linkProgram.call(this, program);
  };
}

/** The test of every shader is on a card with no floats, and so never meets these. */
async function assertPortable(page) {
  for (
    const mark of [
      "steadied(",
      "DARKEST",
      "addedStops",
      "glowAt(",
      "sunFlare(",
      "blurAt(",
      "graded(",
      "hookScreen(",
      "lightOfAir(",
      "haze, depth;",
      "LAMP_GAINS",
      "aheadMm",
    ]
  ) {
    const program = await page.evaluate(
      (mark) => programs.find(({ fragment }) => fragment.includes(mark)),
      mark,
    );
    const { complaints, stages } = await compileGlsl(program);
    deepStrictEqual([mark, complaints, hazardsOf(stages)], [mark, [], []]);
  }
}

async function open(before) {
  const game = await openGame({
    files: { "map.xml": mapOf(SCENE + PASSES) },
    query: "?view=free&quality=medium",
    width: SIDE,
    height: SIDE,
    isDeaf: true,
    isBlind: true,
    before,
  });
  await game.hold();
  /** Gives the colour at a column of the middle row, or of another. */
  const see = async (x, z = 0) => {
    await game.page.evaluate(([x, z]) => thirdrail.lookFrom([x, 0, z], [x, 0, z - 1]), [x, z]);
    const pixels = await readPixels(game.page, SIDE, SIDE);
    return (column, row = MIDDLE) => pixels[row * SIDE + column];
  };
  return { ...game, see };
}

/** The first pass paints the top, and the last turns that over onto the bottom. */
function assertPassesRan(colourAt) {
  assertClose([...colourAt(8, 1), ...colourAt(8, SIDE - 2)], [128, 63, 255, 255, 63, 128], 2);
}

Deno.test("a corner is shaded unless it glows, a lamp blooms, the eye takes time, and a pack's passes run", async () => {
  await using game = await open((page) => page.addInitScript(notePrograms));
  const cornerShare = (colourAt) => colourAt(MIDDLE)[1] / colourAt(MIDDLE + 14)[1];
  const shaded = cornerShare(await game.see(AT.corner));
  const aglow = cornerShare(await game.see(AT.glowingCorner));
  ok(shaded < 0.95 && aglow > 0.99, `${shaded} and ${aglow}`);

  const lamp = await game.see(AT.lamp);
  const [red, green] = lamp(MIDDLE + 7);
  ok(red > green + 20 && red > lamp(2)[0] + 20, `${lamp(MIDDLE + 7)} and ${lamp(2)}`);
  assertPassesRan(lamp);

  // A bright wall goes dim. The last frame is a cut.
  const levels = await game.page.evaluate(async (x) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    globalThis.isLookedAt = true;
    await thirdrail.lookFrom([x, 0, 0], [x, 0, -1]);
    await thirdrail.advance(0.95);
    await thirdrail.advance(0.1);
    const levels = [];
    for (const seconds of [0.01, 1, 10, 0]) {
      if (seconds > 0) thirdrail.draw(seconds);
      else thirdrail.redraw();
      context.drawImage(document.querySelector("#viewport canvas"), 32, 32, 1, 1, 0, 0, 1, 1);
      levels.push(context.getImageData(0, 0, 1, 1).data[1]);
    }
    globalThis.isLookedAt = false;
    return levels;
  }, AT.dim);
  const [dazzled, recovering, settled, afterCut] = levels;
  ok(dazzled + 5 < recovering && recovering + 5 < settled, String(levels));
  assertClose(afterCut, settled, 1);

  if (glslang) await assertPortable(game.page);
  await game.press("F3");
  match(
    await game.page.locator("#debug").textContent(),
    /<screen-pass> in .*map\.xml.*line 1.*nonsense/,
  );
  deepStrictEqual(game.errors, []);
});

Deno.test("a card that cannot draw into floats still shows the picture, and a pack's passes", async () => {
  await using game = await open((page) =>
    page.addInitScript(() => {
      const { prototype } = WebGL2RenderingContext;
      const { getExtension } = prototype;
      prototype.getExtension = function (name) {
        return name.startsWith("EXT_color_buffer") ? null : getExtension.call(this, name);
      };
    })
  );
  const lamp = await game.see(AT.lamp);
  ok(lamp(MIDDLE)[0] > 240, String(lamp(MIDDLE)));
  assertClose(lamp(MIDDLE + 7), lamp(MIDDLE + 20), 5);
  assertPassesRan(lamp);
  deepStrictEqual(game.errors, []);
});

import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { mapOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { openGame } from "./session.ts";

/** Bands of colour, one below another. */
function bands(width, height, ...colours) {
  const rectangles = colours.map((fill, row) =>
    `<rect y="${row * height}" width="${width}" height="${height}" fill="${fill}"/>`
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${
    height * colours.length
  }">${rectangles.join("")}</svg>`;
}

const CAB = `<cab><panel width="320" height="180" light="!HORN">
  <picture src="desk.svg" night="dark.svg" y="100"/>
  <picture src="needle.svg" x="100" y="140" pivot-x="3" pivot-y="30" turn="90 * (SPEED > 5)"/>
  <picture src="handle.svg" x="200" y="120" height="20" frame="NOTCH"/>
  <picture src="handle.svg" x="240" y="120" shift-y="20 * NOTCH"/>
  <sector x="30" y="140" radius="20" colour="#ff00ff" from="90 * NOTCH" to="180"/>
  <area control="master" x="200" y="120" width="20" height="20"/>
</panel></cab>`;

const CLEAR = "00000000";
const DESK = "808080ff";
const WHITE = "ffffffff";
const RED = "ff0000ff";
const GREEN = "00ff00ff";
const MAGENTA = "ff00ffff";

Deno.test("a flat cab follows the train, takes clicks, darkens, and is seen only from inside", async () => {
  await using game = await openGame({
    files: {
      "map.xml": mapOf(
        straight(900) + train({ inside: CAB }) + serviceThrough(["main", 100], ["main", 800]),
      ),
      "desk.svg": bands(320, 80, "#808080"),
      "dark.svg": bands(320, 80, "#000040"),
      "needle.svg": bands(6, 30, "#fff"),
      "handle.svg": bands(20, 20, "#f00", "#0f0"),
    },
    query: "?service=1&view=cab&quality=low",
    width: 640,
    height: 360,
    isBlind: true,
    isDeaf: true,
  });
  const canvas = game.page.locator(".flat-cab canvas");
  const coloursAt = (...points) =>
    canvas.evaluate((canvas, points) =>
      points.map(([x, y]) =>
        Array.from(
          canvas.getContext("2d").getImageData(2 * x, 2 * y, 1, 1).data,
          (part) => part.toString(16).padStart(2, "0"),
        ).join("")
      ), points);
  const instruments = [[100, 120], [120, 140], [210, 130], [250, 130], [45, 125], [45, 155]];
  await game.hold();
  await game.press("u");
  await game.advance(1);
  deepStrictEqual(await coloursAt([160, 50], [160, 170]), [CLEAR, DESK]);
  deepStrictEqual(await coloursAt(...instruments), [WHITE, DESK, RED, RED, MAGENTA, MAGENTA]);

  await game.page.mouse.click(420, 245);
  await game.advance(10);
  deepStrictEqual(await coloursAt(...instruments), [DESK, WHITE, GREEN, GREEN, DESK, MAGENTA]);

  await game.page.keyboard.down("b");
  await game.advance(1);
  await game.advance(0);
  const [desk, needle] = await coloursAt([160, 170], [120, 140]);
  equal(desk, "000040ff");
  ok(/^(4[b-e]){3}ff$/.test(needle), `Three tenths of white, and not ${needle}`);

  await game.press("4");
  await game.advance(0);
  ok(await canvas.isHidden());
  deepStrictEqual(game.errors, []);
});

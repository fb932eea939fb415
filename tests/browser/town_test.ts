import { deepStrictEqual, ok } from "node:assert/strict";
import { mapOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const SIDE_PX = 64;
const GREY = '<diffuse hex="#999"/>';

/** At midnight: a wall of lit rooms with no texture; and a street with a green lamp at x = 115 and one at 145. */
const MAP = mapOf(`${straight(100)}<sky time="00:00" distance="150"/><terrain level="0"/>
  <building floors="8">
    <point x="200"/><point x="230"/><point x="230" z="-9"/><point x="200" z="-9"/>
    <walls><material>${GREY}<windows lit="1"/></material></walls>
  </building>
  <streets><material>${GREY}</material>
    <kerbside spacing="30"><model><lamp hex="#0f0" brightness="200"><position y="6"/></lamp></model></kerbside>
    width=8 pavement=2 100,0 160,0
  </streets>`);

Deno.test("after dark a wall's rooms are lit, and a street lamp throws a pool of light", async () => {
  await using game = await openGame({
    files: { "map.xml": MAP },
    query: "?view=free&quality=medium",
    width: SIDE_PX,
    height: SIDE_PX,
    isBlind: true,
    isDeaf: true,
  });
  await game.hold();
  const seenFrom = async (...points) => {
    await game.page.evaluate((points) => thirdrail.lookFrom(...points), points);
    return await readPixels(game.page, SIDE_PX, SIDE_PX);
  };
  const shareOf = (pixels, holds) => pixels.filter(holds).length / pixels.length;

  // Openings of 1.2 m by 1.7 m are 21% of bays of 3 m by 3.2 m.
  const lit = shareOf(
    await seenFrom([215, 13, 12], [215, 13, 0]),
    ([red, , blue]) => red > 100 && red > blue,
  );
  ok(lit > 0.04 && lit < 0.3, `${lit}`);
  const isGreen = ([red, green]) => green > red + 50;
  const under = shareOf(await seenFrom([115, 3, 1], [115, 0, 0.9]), isGreen);
  const beyond = shareOf(await seenFrom([170, 1, 1], [170, 0, 0.9]), isGreen);
  ok(under > 0.9 && beyond < under / 2, `${under}, ${beyond}`);
  deepStrictEqual(game.errors, []);
});

import { deepStrictEqual, ok } from "node:assert/strict";
import { mapOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const SIDE_PX = 96;

/** A pane 20 cm before the eye, whose wiper clears its left half; and beyond it a wall of one colour. */
const MAP = mapOf(`${straight(500)}
  <vehicle name="car" length="14" mass="20 t">
    <bogie offset="4"/><bogie offset="-4"/>
    <cab><eye y="3" z="-6"/><model><glass><size x="1" y="1"/><position y="3" z="-6.2"/>
      <wiper y="-0.5" outer="1" from="0" to="60" travel="WIPER * (1 - cos(2000 * TIME)) / 2"/>
    </glass></model></cab>
  </vehicle>
  <consist name="train"><car use="car"/></consist>
  <entity rail="main" at="99.6"><model><box><size x="9" y="9" z="0.1"/><position y="3"/>
    <material><diffuse hex="#000"/><emissive hex="#806040"/></material></box></model></entity>
  <station name="Ash"><stop rail="main" at="99"/></station>
  <station name="Elm"><stop rail="main" at="400"/></station>
  <service name="1" consist="train" depart="12:00"><call station="Ash"/><call station="Elm"/></service>`);

/** In each half of the view, the share of pixels that differ sharply from the one before. */
async function spottedShares(page) {
  const levels = (await readPixels(page, SIDE_PX, SIDE_PX)).map(([red]) => red);
  const edges = [0, 0];
  levels.forEach((level, at) => {
    const column = at % SIDE_PX;
    const isSharp = column > 0 && Math.abs(level - levels[at - 1]) > 8;
    if (isSharp && Math.abs(column - SIDE_PX / 2) > 4) edges[Number(column > SIDE_PX / 2)]++;
  });
  return edges.map((count) => (2 * count) / levels.length);
}

Deno.test("rain spots a windscreen, and a wiper clears its own arc and no more", async () => {
  await using game = await openGame({
    files: { "map.xml": MAP },
    query: "?view=cab&service=1&weather=wet&quality=medium",
    width: SIDE_PX,
    height: SIDE_PX,
    isBlind: true,
    isDeaf: true,
  });
  await game.hold();
  const wet = await spottedShares(game.page);
  ok(wet[0] > 0.03 && wet[1] > 0.03, `${wet}`);

  await game.press("p");
  await game.advance(1);
  const wiped = await spottedShares(game.page);
  ok(wiped[0] < wet[0] / 4 && wiped[1] > 0.03, `${wiped}, after ${wet}`);
  deepStrictEqual(game.errors, []);
});

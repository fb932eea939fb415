import { deepStrictEqual, ok } from "node:assert/strict";
import { mapOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const levelOf = ([r, g, b]) => (r + g + b) / 3;
const box = ([x, y, z], [wide, high, long], material = "") =>
  `<entity><position x="${x}" y="${y}" z="${z}"/><model><box><size x="${wide}" y="${high}" z="${long}"/><material>${material}</material></box></model></entity>`;
const glowing = (hex) => `<diffuse r="0"/><emissive hex="${hex}"/>`;

/** A train stands in a dark hall, facing a post and a wall. In the open are a mirror, and a roof far off. */
const WORLD = `${straight(400)}${train()}${serviceThrough(["main", 100], ["main", 300])}
  <sky time="12:00" latitude="23" month="6" cloud="0" visibility="100 km"/>
  <scenery rail="main" to="400" enclosed="true"><sweep><profile inside="true">
    <point x="-6" y="-1"/><point x="6" y="-1"/><point x="6" y="5"/><point x="-6" y="5"/></profile></sweep></scenery>
  ${box([1, 2, -110], [0.6, 4, 0.6])}${box([0, 2, -120], [11, 5, 1])}
  <entity><position y="4" z="-200"/><model><lamp src="halves.png" brightness="60"/>
    <box><size x="10" y="0.2" z="10"/><position y="-3.5"/></box></model></entity>
  ${
  box(
    [300, 2, -10],
    [4, 4, 0.2],
    '<diffuse hex="#fff"/><metalness value="1"/><roughness value="0"/>',
  )
}
  ${box([290, 2, 20], [19, 40, 1], glowing("#f00"))}${
  box([310, 2, 20], [19, 40, 1], glowing("#00f"))
}
  ${box([600, 0, -300], [200, 1, 200])}${box([560, 40, -300], [70, 2, 150])}`;

Deno.test("headlights and the far sun cast shadows, lamps project pictures, and metal mirrors what is round it", async () => {
  await using game = await openGame({
    isDeaf: true,
    isBlind: true,
    width: 96,
    height: 96,
    files: { "map.xml": mapOf(WORLD), "halves.png": png([255, 0, 0], [0, 0, 255]) },
    query: "?service=1&quality=medium",
  });
  await game.hold();
  /** The colours a little to the left and right of the middle. */
  async function see(position, target, aside) {
    await game.page.evaluate((points) => thirdrail.lookFrom(...points), [position, target]);
    const row = await readPixels(game.page, 33, 1);
    return [row[16 - aside], row[16 + aside]];
  }

  const [lit, behindPost] = await see([0, 1.3, -115], [0, 1.3, -120], 10);
  ok(levelOf(behindPost) < 0.5 * levelOf(lit), `${behindPost} against ${lit}`);
  const [top, bottom] = await see([-3, 3, -200], [0, 0.6, -200], 8);
  ok(top[0] > 2 * top[2] && bottom[2] > 2 * bottom[0], `${top} and ${bottom}`);
  const [west, east] = await see([300, 2, -6], [300, 2, -10], 7);
  ok(west[0] > 2 * west[2] && east[2] > 2 * east[0], `${west} and ${east}`);
  const [underRoof, sunlit] = await see([600, 35, 0], [600, 0, -300], 3);
  ok(levelOf(underRoof) < 0.8 * levelOf(sunlit), `${underRoof} against ${sunlit}`);
  deepStrictEqual(game.errors, []);
});

import { deepStrictEqual, ok } from "node:assert/strict";
import { sampleCurve, samplePosition } from "../../geometry/mod.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";
import { alignment, path, station, straight } from "../support/xml.ts";

const endOf = ({ curve }) => samplePosition(sampleCurve(curve, curve.lengthM));
const switchCount = ({ onward }) => onward.filter((ways) => ways.length > 1).length;
const BEND = alignment(
  '<straight length="100"/><curve radius="200" turn="right" length="200"/><straight length="300"/>',
);

Deno.test("a turnout ends up at its offset, parallel to the rail that it leaves", async () => {
  const { track } = await worldOf(
    `${
      straight(900)
    }<track><turnout rail="main" at="100" offset="-4.5" radius="300" length="50"/></track>`,
  );
  assertClose(endOf(track.rails[1]), [-4.5, 0, -150 - Math.sqrt(4 * 300 * 4.5 - 4.5 ** 2)], 1e-4);
  deepStrictEqual(switchCount(track), 1);
});

Deno.test("a parallel rail is longer on the outside of a curve by its offset times the angle", async () => {
  const { track } = await worldOf(`${BEND}<track><parallel rail="main" offset="-4"/></track>`);
  assertClose(track.rails[1].curve.lengthM, 604, 1e-3);
  const [x, , z] = samplePosition(sampleCurve(track.rails[1].curve, 200));
  assertClose(Math.hypot(x - 200, z + 100), 204, 1e-3);
});

Deno.test("a parallel rail that shifts out and back makes a loop, and a crossover joins rails drawn either way", async () => {
  const loop =
    '<parallel rail="main" from="50" to="500" offset="0"><shift at="50" offset="9"/><shift at="420" offset="0"/></parallel>';
  deepStrictEqual(switchCount((await worldOf(`${BEND}<track>${loop}</track>`)).track), 2);
  const { track } = await worldOf(
    `${straight(900)}${
      path("other", [4, 0, -900], [4, 0, 0])
    }<track><crossover rail="main" at="100" to="other"/></track>`,
  );
  assertClose(endOf(track.rails[2]), [4, 0, -166.4], 0.1);
  deepStrictEqual(switchCount(track), 2);
});

Deno.test("signals are placed before and after a platform, clear of a junction, and never further apart than asked", async () => {
  const { signals } = await worldOf(
    `${
      straight(2000)
    }<track><turnout rail="main" at="1500" direction="backward" offset="5"/></track>${
      station("A", ["main", 700])
    }<signals rail="main" every="300"/>`,
  );
  const placesM = signals.map(({ atM }) => atM);
  ok([575, 708, 1435].every((atM) => placesM.includes(atM)), `${placesM}`);
  ok([...placesM, 2000].every((atM, index) => atM - (placesM[index - 1] ?? 0) <= 300));
});

const MISTAKES = {
  "a crossover to a far rail": [
    `${
      path("far", [90, 0, 0], [90, 0, -900])
    }<track><crossover rail="main" at="9" to="far"/></track>`,
    /"far" to be 0.5 to 50 m away, found 90 m/,
  ],
  "a crossover to no rail": [
    '<track><crossover rail="main" at="9" to="mian"/></track>',
    /No rail is named "mian"/,
  ],
  "a turnout with no offset": [
    '<track><turnout rail="main" at="9" offset="0"/></track>',
    /expected an offset/,
  ],
  "a parallel inside the radius": [
    '<track><parallel rail="main" offset="250"/></track>',
    /more than the radius/,
  ],
  "shifts that overlap": [
    '<track><parallel rail="main" offset="4"><shift at="0" offset="6"/><shift at="50" offset="4"/></parallel></track>',
    /overlaps/,
  ],
  "a parallel of itself": [
    '<track><parallel name="p" rail="p" offset="4"/></track>',
    /before itself/,
  ],
};

for (const [name, [body, pattern]] of Object.entries(MISTAKES)) {
  Deno.test(`${name} gives one error`, async () =>
    void await assertProblem(BEND + body, "error", pattern));
}

import { deepStrictEqual, match } from "node:assert/strict";
import { cross, length, subtract, vectorAt } from "../../geometry/mod.ts";
import { checkClearance, english, layAlong, layLeg, Tunnels } from "../../packs/mod.ts";
import { terrainSampler } from "../../render/terrain/terrain_sampler.ts";
import { permanentWay } from "../../render/track/permanent_way.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";

const TRAIN =
  train({ inside: '<model><box><size x="2.8" y="3" z="20"/><position y="2"/></box></model>' }) +
  serviceThrough(["main", 70], ["main", 190]);

const points = (...all) =>
  all.map(([x, y, z = 0]) => `<point x="${x}" y="${y}" z="${z}"/>`).join("");
const sweep = (...all) =>
  `<sweep><profile inside="true">${
    all.map(([x, y]) => `<point x="${x}" y="${y}"/>`).join("")
  }</profile></sweep>`;
const room = (halfM, highM) => sweep([-halfM, 0], [-halfM, highM], [halfM, highM], [halfM, 0]);
const passage = (shut, ...all) =>
  `<passage ${shut && `shut="${shut}"`}><scenery enclosed="true"><bulkhead/>${
    room(1, 2.5)
  }</scenery>${points(...all)}</passage>`;

/** Of all that some laying adds as triangles. */
function areaM2(lay) {
  let sumM2 = 0;
  lay({
    addModel() {},
    addTriangles({ positions, indices }) {
      for (let at = 0; at < indices.length; at += 3) {
        const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, indices[at + corner]));
        sumM2 += length(cross(subtract(b, a), subtract(c, a))) / 2;
      }
    },
  });
  return sumM2;
}

const tunnelsOf = ({ track, scenery, passages }) => new Tunnels(track, scenery, passages);
const sceneryM2 = (world, laid) =>
  areaM2((sink) => layAlong(sink, laid, laid, tunnelsOf(world), [0, 0, 0]));

Deno.test("a passage cuts its own outline from a tunnel's wall, and opens to daylight only at its far end", async () => {
  const hall = `${straight(200)}<scenery rail="main" from="50" to="60" enclosed="true">${
    room(4, 5)
  }</scenery>`;
  const world = await worldOf(hall + passage("", [3, 1, -55], [20, 1, -55]));
  assertClose(sceneryM2(world, world.scenery[0]), 26 * 10 - 2 * 2.5, 0.05);
  const tunnels = tunnelsOf(world);
  deepStrictEqual([[15, 2, -55], [15, 2, -58]].map((point) => tunnels.cellsAt(point).length), [
    1,
    0,
  ]);
  deepStrictEqual(tunnels.doors.search(() => true).map(({ centre }) => Math.round(centre[0])), [
    21,
  ]);
});

Deno.test("passages that meet open into each other, with one floor, and a shut end has a wall", async () => {
  const world = await worldOf(
    straight(200) + passage("end", [10, 0, 0], [10, 0, -20]) +
      passage("", [10, 0, -10], [20, 0, -10]),
  );
  const tunnels = tunnelsOf(world);
  const [main, branch] = world.passages.map((leg) => {
    const space = tunnels.legs.search(() => true).find((each) => each.leg === leg);
    return areaM2((sink) => layLeg(sink, space, tunnels, [0, 0, 0]));
  });
  // The end wall has two faces.
  assertClose([main, branch], [9 * 20 - 5 + 2 * 5, 9 * 9], 0.1);
});

Deno.test("a bulkhead closes what the next tunnel does not carry on, a dead end wholly, and a portal not at all", async () => {
  const world = await worldOf(`${straight(200)}
    <scenery rail="main" to="50" enclosed="true"><bulkhead/>${room(5, 6)}</scenery>
    <scenery rail="main" from="50" to="100" enclosed="true"><bulkhead/>${room(2, 4)}</scenery>`);
  const wallsM2 = world.scenery.map((laid) =>
    sceneryM2(world, laid) - sceneryM2(world, { ...laid, bulkhead: undefined })
  );
  // Each bore also takes in the track's bed, 0.3 m deep.
  assertClose(wallsM2, [61.8 + (61.8 - 16.9), 0], 0.6);
});

Deno.test("check finds a passage in a train's way, and names a point that no passage can follow", async () => {
  const across = async (y) =>
    checkClearance(
      await worldOf(straight(200) + TRAIN + passage("", [-9, y, -55], [9, y, -55])),
      () => undefined,
    );
  match(english((await across(2))[0].message), /space that trains need/);
  deepStrictEqual(await across(5), []);
  await assertProblem(
    straight(200) + passage("", [5, 0, 0], [5, 3, 0]),
    "error",
    /0.1 to 2,000 m from the one before/,
  );
  await assertProblem(
    straight(200) + passage("", [5, 0, 0], [15, 0, 0], [6, 0, 1]),
    "error",
    /over 120°/,
  );
});

Deno.test("only the steep legs of a passage have what is for stairs", async () => {
  const { passages } = await worldOf(`${straight(200)}<passage>
    <scenery>${
    room(1, 2.5)
  }<every distance="0.3" only="stairs"/><every distance="4" only="level"/></scenery>
    ${points([5, 0, 0], [15, 1, 0], [20, 4, 0])}</passage>`);
  deepStrictEqual(passages.map(({ rows }) => rows.map(({ everyM }) => everyM)), [[4], [0.3]]);
});

Deno.test("scenery is stretched, then lifted, mirrored and moved, and a tint keeps all else of a material", async () => {
  const { scenery: [{ sweeps: [{ profile, material }] }] } = await worldOf(`${straight(100)}
    <material name="paint"><diffuse hex="#123456"/><roughness value="0.2"/></material>
    <scenery rail="main" widen="3" heighten="2" lift="1" mirror="true" offset="10">
      <material use="paint" tint="#ff0000"/>${sweep([1, 0], [1, 1], [2, 0])}
    </scenery>`);
  deepStrictEqual(profile.points.map(String).sort(), ["4,1", "7,1", "7,3"]);
  deepStrictEqual([material.diffuse.value, material.roughness.value], [[1, 0, 0], 0.2]);
});

Deno.test("the terrain rises to a formation that is level with the rails", async () => {
  const world = await worldOf(
    `${
      straight(200)
    }<terrain level="-1"/><scenery rail="main" to="100"><formation height="-0.1"/></scenery>`,
  );
  const heightAtM = terrainSampler(world);
  assertClose([heightAtM([0, -50]), heightAtM([0, -150])], [-0.1, -0.65], 0.01);
});

Deno.test("paved scenery leaves the rails, and takes the sleepers from under it", async () => {
  const world = await worldOf(`${straight(200)}<scenery rail="main" to="120" paved="true"/>`);
  const track = permanentWay(world.track, [], world.scenery);
  deepStrictEqual(track.map(({ rows, fromM }) => [rows.length, fromM]), [[0, 0], [0, 0], [0, 120], [
    1,
    120,
  ]]);
});

Deno.test("a speed board that has to keep clear changes sides for another track, and is left out between two", async () => {
  const beside = (x) =>
    `<track><alignment name="at${x}"><start x="${x}"/><straight length="200"/></alignment></track>`;
  const boardsOf = async (others) =>
    (await worldOf(
      `${straight(200)}${others}<limit rail="main" from="100" speed="40" direction="forward"/>
      <speed-boards clear="1.5"><box><size x="0.5" y="2" z="0.1"/><position x="2" y="1"/></box></speed-boards>`,
    ))
      .fixtures.map(({ transform }) => Math.sign(transform.x[0]));
  deepStrictEqual(await boardsOf(""), [1]);
  deepStrictEqual(await boardsOf(beside(3.3)), [-1]);
  deepStrictEqual(await boardsOf(beside(3.3) + beside(-3.3)), []);
});

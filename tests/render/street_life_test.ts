import { deepStrictEqual, equal, notDeepStrictEqual, ok } from "node:assert/strict";
import { kindByChance } from "../../render/town/line_street.ts";
import { busynessAt, vehiclesOn } from "../../render/roads/vehicles_on.ts";
import { chunkBuilderOf, marked, rayHitM } from "../support/chunks.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";

const EYE = [384, 2, -384];
const LAND = '<terrain level="0"/><sky distance="300"/>';
const BOX = '<model><box><size x="2" y="1" z="4"/></box></model>';
const STYLE = `${marked(3)}<pavement>${marked(4)}</pavement><kerb>${marked(5)}</kerb>
  <kerbside spacing="20"><model><lamp><position x="-1" y="6"/></lamp></model></kerbside>
  <road-vehicle length="4.5">${BOX}</road-vehicle>
  <road-vehicle length="11" parks="false">${BOX}</road-vehicle>`;
const streets = (rows) => `<streets x="384" z="-384">${STYLE} ${rows}</streets>`;
const square = (half) =>
  [[-1, -1], [1, -1], [1, 1], [-1, 1]]
    .map(([x, z]) => `<point x="${384 + x * half}" z="${-384 + z * half}"/>`).join("");
const DISTRICT = `<streets name="roads">${STYLE}</streets>
  <district roads="roads">${square(160)}<walls>${marked(1)}</walls></district>`;
const RAILS = '<track><path name="main"><point x="400"/><point x="400" z="-800"/></path></track>';

async function lifeOf(xml, quality = "medium") {
  const world = await worldOf(LAND + xml);
  const land = await chunkBuilderOf(world, { quality }).moveTo(EYE);
  const chunks = [...land.chunks.values()].filter(({ streetLife }) => streetLife);
  const all = (field) => chunks.flatMap(({ streetLife }) => streetLife[field]);
  const movingAt = (timeS, density = 1) => {
    const found = [];
    for (const { origin, streetLife } of chunks) {
      for (const run of streetLife.runs) {
        vehiclesOn(run, timeS, density, ([x, , z, east, , south], who) => {
          found.push({
            x: origin[0] + x,
            z: origin[2] + z,
            east,
            south,
            who,
            lengthM: run.lengthM,
          });
        });
      }
    }
    return found;
  };
  const parked = all("parked").map(({ place: [x, , z], ahead: [east, , south] }) => (
    { x, z, east, south, lengthM: 4.5 }
  ));
  return { land, lamps: all("lamps"), parked, movingAt };
}

const times = (count, stepS) => Array.from({ length: count }, (_, step) => 28_800 + step * stepS);

/** By the theorem of the separating axis. A car is 1.8 m wide, and a bus 2.5 m. */
function overlap(a, b) {
  if (Math.abs(a.x - b.x) + Math.abs(a.z - b.z) > 20) return false;
  const reach = ({ east, south, lengthM }, [x, z]) =>
    Math.abs(east * x + south * z) * lengthM / 2 +
    Math.abs(east * z - south * x) * (lengthM > 7 ? 1.25 : 0.9);
  return [a, b].flatMap(({ east, south }) => [[east, south], [-south, east]]).every((axis) =>
    Math.abs((a.x - b.x) * axis[0] + (a.z - b.z) * axis[1]) < reach(a, axis) + reach(b, axis)
  );
}

Deno.test("a district's traffic moves smoothly, and meets no vehicle, wall or train", async () => {
  const { land, parked, movingAt } = await lifeOf(RAILS + DISTRICT);
  ok(movingAt(0).length > 15 && parked.length > 100, `${movingAt(0).length}, ${parked.length}`);
  for (const timeS of times(150, 0.137)) {
    const moving = movingAt(timeS);
    const soon = new Map(movingAt(timeS + 0.1).map((vehicle) => [vehicle.who, vehicle]));
    for (const [order, vehicle] of moving.entries()) {
      const next = soon.get(vehicle.who);
      ok(Math.hypot(next.x - vehicle.x, next.z - vehicle.z) < 1.4, "Faster than 50 km/h");
      deepStrictEqual(
        [...moving.slice(0, order), ...parked].filter((other) => overlap(vehicle, other)),
        [],
      );
      ok(Math.abs(vehicle.x - 400) > 4);
    }
  }
  const walls = land.triangles(1);
  for (const { x, z, east, south } of movingAt(5)) {
    ok(rayHitM(walls, [x, 1, z], [east, 0, south]) > 2.5);
  }
  notDeepStrictEqual(movingAt(1), movingAt(2));
  deepStrictEqual((await lifeOf(RAILS + DISTRICT)).movingAt(86_000.5), movingAt(86_000.5));
});

Deno.test("traffic keeps to its side, and to the way of a one-way street", async () => {
  const rows = streets("width=7 lanes=2 -200,0 200,0; width=7 lanes=2 one-way=true 200,50 -200,50");
  for (const [side, southOfMiddleM] of [["right", 1.75], ["left", -1.75]]) {
    const { movingAt } = await lifeOf(`<traffic side="${side}"/>${rows}`);
    const [twoWay, oneWay] = [true, false].map((isFirst) =>
      times(5, 7).flatMap((timeS) => movingAt(timeS)).filter(({ z }) => z < -360 === isFirst)
    );
    deepStrictEqual(new Set(twoWay.map(({ east }) => Math.round(east))), new Set([1, -1]));
    for (const { z, east } of twoWay) assertClose((z + 384) * east, southOfMiddleM, 0.01);
    deepStrictEqual(new Set(oneWay.map(({ east }) => Math.round(east))), new Set([-1]));
  }
});

Deno.test("a road that crosses the track on the flat has no traffic, and one on a bridge has", async () => {
  const { movingAt } = await lifeOf(
    RAILS + streets("width=7 -200,0 200,0; width=7 bridge=true -200,8,50 200,8,50"),
  );
  const moving = times(5, 7).flatMap((timeS) => movingAt(timeS));
  ok(moving.length > 10 && moving.every(({ z }) => z > -340));
});

Deno.test("traffic is thinner at night, and a pack or the lowest tier can have none", async () => {
  const rows = streets("width=14 lanes=4 -300,0 300,0");
  const { movingAt } = await lifeOf(rows);
  const countAt = (hour) =>
    times(10, 60).flatMap((timeS) => movingAt(timeS, busynessAt(hour * 3600))).length;
  ok(countAt(3) < countAt(9) / 4 && countAt(9) > 50);
  equal((await lifeOf(`<traffic density="0"/>${rows}`)).movingAt(0).length, 0);
  const low = await lifeOf(DISTRICT, "low");
  deepStrictEqual([low.movingAt(0), low.parked, low.lamps, low.land.triangles(5)], [
    [],
    [],
    [],
    [],
  ]);
});

Deno.test("a vehicle is chosen by its share, of those that fit", () => {
  const vehicles = [[11, 5, false], [4, 1, true], [5, 3, true]]
    .map(([lengthM, share, parks]) => ({ lengthM, share, parks }));
  deepStrictEqual(
    [[0, 20, false], [0, 20, true], [0.24, 6, false], [0.26, 6, false], [0.5, 3, false]]
      .map((asked) => kindByChance(vehicles, ...asked)),
    [0, 1, 1, 2, -1],
  );
});

Deno.test("pavements stand above the road, and they, lamps and parked cars stop at a junction and at track", async () => {
  const { land, lamps, parked } = await lifeOf(
    RAILS + streets("width=11 pavement=3 -100,0 100,0; width=8 pavement=3 -40,-80 -40,80"),
  );
  const heightAt = (row, x, z) =>
    50 - rayHitM(land.triangles(row), [384 + x, 50, z - 384], [0, -1, 0]);
  assertClose(heightAt(4, -20, 7) - heightAt(3, -20, 2), 0.15, 0.03);
  ok(heightAt(4, -40, 7) < heightAt(3, -40, 7) && heightAt(4, 16, 7) < 0.05);
  ok(lamps.length > 20 && parked.length > 15);
  ok(lamps.every(({ centre: [x] }) => Math.abs(x - 400) > 5));
  ok(parked.every(({ x, z }) => Math.abs(x - 400) > 5 && Math.hypot(x - 344, z + 384) > 10));
  // Each lamp's arm reaches 1 m from its post, back over the road.
  const onFirst = lamps.filter(({ centre: [x] }) => Math.abs(x - 344) > 6);
  for (const { centre } of onFirst) assertClose(Math.abs(centre[2] + 384), 5, 0.01);
});

const windowed = (row, more) => marked(row).replace("</material>", `<windows ${more}/></material>`);
const house = (points) =>
  `<buildings x="384" z="-384"><walls>${windowed(1, 'trim="moulded" balconies="1"')}</walls>
    <ground-floor>${windowed(2, 'rooms="shops" bay="6" width="4"')}</ground-floor>
    <roof>${marked(6)}</roof>${points}</buildings>`;
/** The engine's own stone and paint are white. */
const TRIM = 255;

Deno.test("shops face the street, and trim stands out near the eye but never towards a train", async () => {
  const terrace = [-96, -84, -72, -60, -48, -36].map((x) =>
    `height=16 ${x},8 ${x + 12},8 ${x + 12},20 ${x},20`
  );
  const xml = RAILS + streets("width=8 pavement=3 -100,0 0,0") +
    house([...terrace, "height=16 18.5,-60 30,-60 30,-40 18.5,-40"].join(";"));
  const { land } = await lifeOf(xml);
  const shops = land.triangles(2).flat();
  ok(shops.length > 0 && shops.every(([, y, z]) => Math.abs(z + 376) < 0.01 && y < 3.21));
  const trim = land.triangles(TRIM).flat();
  ok(trim.some(([, y, z]) => z < -376.7 && z > -378 && y > 6), "No balcony");
  ok(trim.some(([, y]) => y > 17), "Nothing on the roofs");
  deepStrictEqual(trim.filter(([x]) => x > 395), []);
  deepStrictEqual((await lifeOf(xml, "low")).land.triangles(TRIM), []);
});

Deno.test("a window that does not fit, roads that are not defined and a second traffic are errors", async () => {
  await assertProblem(
    house("0,0 9,0 9,9").replace('width="4"', 'width="7"'),
    "error",
    /must fit its bay.*found 7 m/,
  );
  await assertProblem(
    DISTRICT.replace('roads="roads"', 'roads="rods"'),
    "error",
    /No <streets> is named "rods"/,
  );
  await assertProblem("<traffic/><traffic/>", "error", /one <traffic>/);
});

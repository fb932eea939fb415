import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { boxAround, edgesOfRings, isWithinEdges } from "../../../geometry/mod.ts";
import { chunkBuilderOf } from "../../support/chunks.ts";
import { assertClose } from "../../support/close.ts";
import { box, DrawnMap, railway, townOf } from "./towns.ts";

const at = (rows, point) => rows.filter(({ rings }) => isWithinEdges(edgesOfRings(rings), point));

Deno.test("buildings have their mapped footprints, heights, roofs and colours", async () => {
  const map = new DrawnMap();
  map.way(box(0, 20, 20, 30), {
    building: "yes",
    height: "50'",
    "roof:shape": "gabled",
    "roof:height": "4 m",
    "roof:colour": "dark grey",
    "building:colour": "#c0a080",
  });
  map.way(box(30, 20, 50, 40), {
    building: "apartments",
    "building:levels": "5",
    "roof:shape": "flat",
  });
  const ring = box(60, 20, 100, 60);
  map.multipolygon(
    [["outer", ring.slice(0, 3)], ["outer", ring.slice(2).reverse()], [
      "inner",
      box(70, 30, 90, 50),
    ]],
    { building: "yes" },
  );
  map.way(box(110, 20, 150, 40), { building: "yes", height: "60" });
  map.way(box(110, 20, 130, 40), { "building:part": "yes", height: "10" });
  map.way(box(130, 20, 150, 40), { "building:part": "yes", height: "60", min_height: "5" });
  map.way(box(200, 20, 220, 40), { building: "yes", location: "underground" });
  map.way(box(0, 900, 20, 920), { building: "house" });
  map.way(box(50, 900, 70, 920), { building: "office", height: "120" });
  const { rows, said } = await townOf(map);
  const buildings = rows("buildings");
  const [gabled] = at(buildings, [10, 25]);
  deepStrictEqual(boxAround(gabled.rings[0]), { west: 0, north: 20, east: 20, south: 30 });
  deepStrictEqual([gabled.roof, gabled.height, gabled.ridge], ["gabled", 11.2, 4]);
  assertClose(
    [...gabled.colour, gabled.roofColour[0]],
    [192, 160, 128, 169].map((part) => part / 255),
    0.001,
  );
  const heightsAt = (point) => at(buildings, point).map(({ height }) => height);
  deepStrictEqual(
    [[40, 30], [80, 40], [120, 30], [140, 30], [210, 30], [10, 910], [60, 910]].map(heightsAt),
    [[16], [], [10], [60], [], [], [120]],
  );
  deepStrictEqual([at(buildings, [65, 40]).length, at(buildings, [140, 30])[0].base], [1, 5]);
  match(said, /The height of 1 building, by its use/);
});

Deno.test("nothing of the town is in a train's way or on a station, and each change is told", async () => {
  const map = new DrawnMap();
  map.way(box(100, -20, 130, 20), { building: "yes", height: "30", name: "Gate" });
  map.way(box(200, 1, 220, 20), { building: "yes", height: "30" });
  map.way(box(300, -2, 305, 2), { building: "shed" });
  map.way(box(400, 5, 420, 25), { building: "yes" });
  map.way(box(500, -60, 700, 60), { natural: "wood" });
  map.node([50, 2], { natural: "tree" });
  map.node([50, 30], { natural: "tree" });
  map.way([[800, -200], [800, -15]], { highway: "primary" });
  map.way([[800, -15], [800, 15]], { highway: "primary", bridge: "yes" });
  map.way([[800, 15], [800, 200]], { highway: "primary" });
  const laid = railway();
  const station = box(390, 2, 430, 9).slice(1).map(([x, z]) => ({ x, z }));
  const { world, rows, said } = await townOf(map, laid, [station]);
  match(
    said,
    /Gate \(way 1\) is opened.*\n.*way 2 is cut back.*\n.*way 3 is left out.*\n.*way 4 is cut back/,
  );
  match(said, /1 tree is left out/);
  deepStrictEqual(
    [at(rows("buildings"), [410, 7]).length, at(rows("buildings"), [410, 12]).length],
    [0, 1],
  );

  const railM = laid.heightM("track 0", 500);
  const bare = { ...world, landscape: { ...world.landscape, districts: [], scatters: [] } };
  const builder = chunkBuilderOf(bare, { quality: "low" });
  let overhead = 0;
  for (const x of [150, 600, 800]) {
    for (const { isTile, origin, submeshes } of (await builder.moveTo([x, 2, 0])).chunks.values()) {
      for (const { positions, indices } of isTile ? submeshes : []) {
        for (let face = 0; face < indices.length; face += 3) {
          const [ys, zs] = [1, 2].map((axis) =>
            Array.from(
              indices.subarray(face, face + 3),
              (corner) => positions[3 * corner + axis] + origin[axis],
            )
          );
          if (Math.min(...zs) > 2 || Math.max(...zs) < -2 || Math.max(...ys) < railM + 0.1) {
            continue;
          }
          ok(Math.min(...ys) > railM + 6, `A face at a height of ${ys}`);
          overhead++;
        }
      }
    }
  }
  ok(overhead > 0);

  const ramp = rows("streetPlan").find(({ bridge, heightsM, rings: [line] }) =>
    !bridge && heightsM.length > 0 && line[0][1] === 15
  );
  const fallM = ramp.heightsM[0] - ramp.heightsM.at(-1);
  ok(fallM > 6 && fallM / (ramp.rings[0].at(-1)[1] - 15) <= 0.071);
});

Deno.test("a building over a deep cutting spans it, and one with a stray node is left out", async () => {
  const map = new DrawnMap();
  map.way(box(100, -20, 130, 20), { building: "yes", height: "30" });
  map.way(box(200, 20, 220, 40).with(2, [220, 400_000]), { building: "yes" });
  const { rows, said } = await townOf(map, { ...railway(), ground: { heightAtM: () => 12 } });
  deepStrictEqual(at(rows("buildings"), [110, 0]).map(({ level, base }) => [level, base]), [[
    12,
    0.1,
  ]]);
  match(said, /way 2 is left out: one of its nodes is far/);
});

Deno.test("streets have their class's width or their own, and those in tunnels are not drawn", async () => {
  const map = new DrawnMap();
  map.way([[0, 30], [100, 30], [200, 30]], { highway: "secondary", lanes: "3" });
  map.way([[100, 30], [100, 90]], { highway: "residential", width: "5,5", sidewalk: "no" });
  map.way([[0, 60], [50, 60]], { highway: "primary", tunnel: "yes" });
  map.way(box(300, 20, 320, 40), { building: "yes" });
  const streets = (await townOf(map)).rows("streetPlan");
  deepStrictEqual(streets.map(({ width, lanes, pavement }) => [width, lanes, pavement]), [
    [12, 3, 2.5],
    [12, 3, 2.5],
    [5.5, 1, 0],
  ]);
});

Deno.test("the sea lies to the right of its coast, round its islands, and a river along its line", async () => {
  const map = new DrawnMap();
  map.way([[-300, 100], [500, 120]], { natural: "coastline" });
  map.way([[500, 120], [1400, 100]], { natural: "coastline" });
  map.way(box(400, 300, 500, 700).reverse(), { natural: "coastline" });
  map.way([[0, -100], [900, -100]], { waterway: "river", width: "30" });
  map.way(box(300, -420, 320, -400), { building: "yes" });
  const waters = (await townOf(map)).rows("waters");
  deepStrictEqual(
    [[200, 300], [450, 350], [200, 50], [200, -110], [200, -120]].map((point) =>
      at(waters, point).length > 0
    ),
    [true, false, false, true, false],
  );
});

Deno.test("with no map, tracks side by side share their districts, and a tram gets a street of houses", async () => {
  const metro = await townOf(undefined, railway({ lengthM: 2000, zs: [0, 4.2, 8.4, 12.6] }));
  deepStrictEqual([metro.world.landscape.districts.length, metro.rows("buildings")], [2, []]);
  const tags = { level: "surface", isStreet: true };
  const { rows } = await townOf(undefined, railway({ tags, mode: "tram", zs: [0, 3.2] }));
  const fronted = (z) =>
    Array.from({ length: 100 }, (_, step) => at(rows("buildings"), [10 * step, z]))
      .filter((found) => found.length === 1).length;
  ok(fronted(-10) > 60 && fronted(13) > 60, `${fronted(-10)} and ${fronted(13)} in 100`);
  equal(fronted(-7) + fronted(1) + fronted(10), 0);
});

Deno.test("a map with streets and no buildings gets houses along them, and no districts there", async () => {
  const map = new DrawnMap();
  map.way(Array.from({ length: 11 }, (_, step) => [100 * step, 50]), { highway: "residential" });
  const { world, rows, said } = await townOf(map);
  ok(rows("buildings").length > 80);
  equal(world.landscape.districts.length, 0);
  match(said, /The houses along the streets: the map has none/);
});

Deno.test("a one-way street runs the way that it is driven, and roundabouts tell the side", async () => {
  const clockwise = box(300, 60, 330, 90);
  for (const [ring, side] of [[clockwise, -1], [clockwise.toReversed(), 1]]) {
    const map = new DrawnMap();
    map.way([[100, 60], [200, 60]], { highway: "residential", oneway: "-1" });
    map.way([[100, 90], [200, 90]], { highway: "residential" });
    map.way(ring, { highway: "residential", junction: "roundabout" });
    const { world, rows } = await townOf(map);
    const straights = rows("streetPlan").filter(({ rings }) => rings[0].every(([x]) => x < 250));
    deepStrictEqual(
      straights.map(({ oneWay, rings }) => [oneWay, Math.round(rings[0][0][0])]),
      [[true, 200], [false, 100]],
    );
    deepStrictEqual(world.landscape.traffic.side, side);
  }
});

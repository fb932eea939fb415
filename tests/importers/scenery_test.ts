import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { curveFrame, distance, pointInFrame, transformPoint } from "../../geometry/mod.ts";
import { layAlong, Tunnels } from "../../packs/mod.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { bulkheadsInTheWay } from "../support/bulkheads.ts";
import { randomFrom } from "../support/city.ts";
import { assertClose } from "../support/close.ts";
import {
  dressed,
  METRO,
  metroKit,
  platform,
  siteNamed,
  trackBeside,
  TRAM,
} from "../support/dressed.ts";
import { walkerOn } from "../support/on_foot.ts";
import { waysBetweenPlatforms } from "../support/passages.ts";

const TUNNEL = { level: "tunnel" };
const SURFACE = { level: "surface" };
const ELEVATED = { level: "elevated" };
const MILL = siteNamed("Mill");

const railOf = (world, name) => world.track.rails.findIndex((rail) => rail.name === name);
const placeOf = (world, name, atM, rightM, upM) =>
  transformPoint(curveFrame(world.track.rails[railOf(world, name)].curve, atM, true), [
    rightM,
    upM,
    0,
  ]);

/** The places of the models that are repeated along all the rails. */
function standing(world, isWanted) {
  const tunnels = new Tunnels(world.track, world.scenery);
  const places = [];
  for (const scenery of world.scenery.filter(isWanted)) {
    layAlong({ addModel: (_, frame) => places.push(frame.origin) }, scenery, scenery, tunnels, [
      0,
      0,
      0,
    ]);
  }
  return places;
}

/** How far to the left and right of a rail all that is swept along it reaches, at about one height. */
function spanAt(world, name, atM, upM) {
  const xs = world.scenery.filter(({ rail, fromM, toM }) =>
    rail === railOf(world, name) && fromM < atM && atM < toM
  )
    .flatMap(({ sweeps }) => sweeps).flatMap(({ profile }) => profile.points)
    .filter(([, y]) => Math.abs(y - upM) < 0.015).map(([x]) => x);
  return [Math.min(...xs), Math.max(...xs)];
}

Deno.test("four tracks share one box, with columns between, and a lone track has a tube", async () => {
  const tracks = [0, 4.2, 8.8, 13, 60].map((rightM, order) =>
    trackBeside(`t${order}`, [[400 - order]], rightM, TUNNEL)
  );
  const { world, problems, xml } = await dressed(tracks);
  deepStrictEqual(problems, []);
  const tunnels = new Tunnels(world.track, world.scenery);
  const boresAt = (name) =>
    tunnels.cellsAt(placeOf(world, name, 203, 0, 2)).map(({ bore }) => bore).filter((bore) =>
      bore.isWalled
    );
  const [box] = boresAt("t0");
  for (const name of ["t1", "t2", "t3"]) {
    ok(boresAt(name).length === 1 && boresAt(name)[0] === box, name);
  }
  deepStrictEqual([...new Set(xml.match(/(?<=:columns" offset=")[\d.]+/g))], [
    "2.1",
    "6.5",
    "10.9",
  ]);
  assertClose(Math.max(...boresAt("t4")[0].hull.map(([x]) => x)), 2.55, 0.1);
});

Deno.test("where tracks draw apart in a tunnel, the box widens in steps, and no end wall crosses them", async () => {
  const tracks = [
    trackBeside("straight", [[500]], 0, TUNNEL),
    trackBeside("leaving", [[400]], (atM) => 1.5 + atM / 40, TUNNEL),
  ];
  const { world, problems, xml } = await dressed(tracks);
  deepStrictEqual([...problems, ...bulkheadsInTheWay(world)], []);
  ok(new Set(xml.match(/lining-span" widen="[\d.]+/g)).size >= 3);
});

Deno.test("fences stand only outside the outermost tracks, and no pier on a track below", async () => {
  const pair = [0, 9].map((rightM) => trackBeside(`low${rightM}`, [[400]], rightM, SURFACE));
  const over = trackBeside("over", [[1200]], 0, { ...ELEVATED, layer: 1 }, {
    x: -100,
    z: 390,
    heading: 0.18,
  });
  const { world, problems, files } = await dressed([...pair, over]);
  deepStrictEqual(problems, []);
  const fencesM = (name) => spanAt(world, name, 20, 0.6);
  deepStrictEqual([fencesM("low0"), fencesM("low9")], [[-4.4, -4.4], [4.4, 4.4]]);
  const xml = files.get("scenery/line.xml");
  const piers = standing(
    world,
    ({ place }) => xml.startsWith('<scenery use="piers', place?.sourceOffset),
  );
  const asideM = piers.filter(([, , z]) => z < 0 && z > -400).map(([x]) =>
    Math.min(Math.abs(x), Math.abs(x - 9))
  );
  ok(asideM.length > 8 && Math.min(...asideM) > 2.5, String(asideM));
});

Deno.test("a platform is at its train's floor, clear of the cars in a curve, and as wide as the map leaves", async () => {
  const curve = [[100], [200, 150], [100]];
  const [left, right] = [0, 7].map((rightM) => trackBeside(`t${rightM}`, curve, rightM, SURFACE));
  const platforms = [
    platform(left, MILL, "right", 150, 250),
    platform(right, MILL, "left", 145, 240),
  ];
  const { world, problems, keepClear } = await dressed([left, right], platforms, {
    stock: { ...METRO, floorM: 0.9 },
  });
  deepStrictEqual(problems, []);
  const [edgeM, backM] = spanAt(world, "t0", 200, 0.9);
  // A car's middle swings in by the square of its bogies' 14 m, over eight times the radius.
  assertClose(edgeM, 1.35 + 14 ** 2 / (8 * 150) + 0.1, 0.1);
  ok(backM - spanAt(world, "t7", 200, 0.9)[0] >= 7 && backM < 4.5, String(backM));
  equal(keepClear.filter(({ length }) => length > 4).length, 2);
});

Deno.test("a tram has paving, poles and a low stop with shelters", async () => {
  const tracks = [0, -3.2].map((rightM) => ({
    ...trackBeside(`t${rightM}`, [[300]], rightM, { ...SURFACE, isStreet: true }),
    mode: "tram",
  }));
  const platforms = tracks.map((track, order) =>
    platform(track, MILL, order ? "left" : "right", 100, 130)
  );
  const { world, problems, xml } = await dressed(tracks, platforms, { stock: TRAM });
  deepStrictEqual(problems, []);
  for (const piece of ["street", "trolley-wire", "poles", "shelters"]) {
    match(xml, RegExp(`kit:${piece}"`));
  }
  ok(!/conductor-rail|ground-side|footbridge|subway/.test(xml));
  assertClose(spanAt(world, "t0", 115, 0.35), [1.3, 4.6], 0.1);
});

Deno.test("a kit's own halls and tunnels are used where they fit, and its own pieces elsewhere", async () => {
  const usual = metroKit();
  const kit = {
    ...usual,
    structures: { ...usual.structures, tube: "metro-kit:box" },
    halls: [{ for: "box", scenery: "metro-kit:lantern-hall", material: "metro-kit:plum-tiles" }],
    pieces: [{ for: "benches", is: "metro-kit:name-boards" }],
  };
  const tracks = [0, 4.2, 80].map((rightM, order) =>
    trackBeside(`t${order}`, [[400]], rightM, TUNNEL)
  );
  const platforms = [
    platform(tracks[0], MILL, "left", 150, 250),
    platform(tracks[1], MILL, "right", 150, 250),
    platform(tracks[2], siteNamed("Heath"), "right", 150, 200),
  ];
  const { problems, xml } = await dressed(tracks, platforms, { kit });
  deepStrictEqual(problems, []);
  equal(xml.match(/lantern-hall.*plum-tiles/g).length, 2);
  match(xml, /metro-kit:box"/);
  match(xml, /tint="#2080c0"[^]*vault-shell/);
  ok(!/kit:benches/.test(xml));
});

Deno.test("nothing is in a train's way on railways of odd spacings, curves, levels and crossings", async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const random = randomFrom(seed * 7919);
    const pick = (...values) => values[Math.floor(random() * values.length)];
    const levels = pick([TUNNEL, TUNNEL], [TUNNEL, SURFACE], [SURFACE, ELEVATED], [
      ELEVATED,
      ELEVATED,
    ], [SURFACE, SURFACE]);
    const pieces = [[200], [70, pick(70, -110, 400)], [100], [100, pick(-300, 900)], [130]];
    let rightM = 0;
    const tracks = Array.from({ length: pick(2, 3, 4) }, (_, order) => {
      const fromM = rightM;
      const spreadM = order * pick(0, 0, 1.5);
      rightM += pick(3.8, 4.2, 5.5, 8, 12, 17) + spreadM;
      const changeM = pick(300, 300, 340);
      const outM = (atM) => fromM + spreadM * (1 - Math.cos(atM / 90)) / 2;
      return trackBeside(`t${order}`, pieces, outM, (atM) => levels[Number(atM > changeM)]);
    });
    const across = { x: -250, z: -pick(60, 160), heading: pick(1.2, 1.57) };
    tracks.push(
      trackBeside(
        "across",
        [[500]],
        0,
        { ...pick(TUNNEL, SURFACE, ELEVATED), layer: pick(-2, 1) },
        across,
      ),
    );
    const platforms = tracks.filter(() => random() < 0.8).map((track) => {
      const fromM = pick(80, 80, 110, 330);
      return platform(track, MILL, pick("left", "right", "both"), fromM, fromM + pick(25, 100));
    });
    const stock = pick(METRO, { ...METRO, widthM: 3.2, heightM: 4.1, collection: "wire" }, TRAM);
    const { problems, world } = await dressed(tracks, platforms, { stock });
    ok(world, `Seed ${seed}: ${problems}`);
    deepStrictEqual(bulkheadsInTheWay(world), [], `Seed ${seed}`);
    deepStrictEqual(problems.filter((problem) => /trains need/.test(problem)), [], `Seed ${seed}`);
  }
});

for (
  const [name, level] of [["a viaduct", ELEVATED], ["a deeper tunnel", { ...TUNNEL, layer: -3 }]]
) {
  Deno.test(`the player walks from a train in a tunnel to one in ${name}, by the signs`, async () => {
    const heath = siteNamed("Heath");
    const [low, beside] = [0, 10].map((rightM) =>
      trackBeside(`L${rightM}`, [[400]], rightM, TUNNEL)
    );
    const high = trackBeside("H", [[400]], 0, level, { x: -100, z: -190, heading: Math.PI / 2 });
    const platforms = [
      platform(low, MILL, "right", 100, 140),
      platform(beside, MILL, "left", 100, 140),
      platform(high, heath, "right", 130, 170),
    ];
    const more = () => '<player rail="L0" at="135" offset="2.4"><position y="1.1"/></player>';
    const { world, problems, xml } = await dressed([low, beside, high], platforms, {
      interchanges: [[MILL, heath]],
      more,
    });
    deepStrictEqual(problems, []);
    match(xml, /text="[↑↓] Line H"/);
    match(xml, /text="[↑↓] Lines L0 · L10"/);

    const host = new SimulationHost(world);
    const it = walkerOn(
      host,
      await host.start({ service: "L0", driver: "auto", leadS: 900 }, { at: "player" }),
    );
    async function walkTo(point) {
      const awayM = () => distance(it.feetInWorld.with(1, point[1]), point);
      for (let step = 0; step < 400 && awayM() > 0.3; step++) {
        const [x, , z] = it.feetInWorld;
        const yawDeg = (Math.atan2(x - point[0], z - point[2])) * 180 / Math.PI;
        await it.go(awayM() > 2 ? 0.25 : 0.05, { yawDeg, runs: awayM() > 4 });
      }
      ok(
        awayM() <= 0.3 && Math.abs(it.feetInWorld[1] - point[1]) < 0.4,
        `At ${it.feetInWorld}, for ${point}`,
      );
    }
    await it.go(6);
    await walkTo(placeOf(world, "L0", 135, 0.3, 1.1));
    const first = it.me.car;
    await walkTo(placeOf(world, "L0", 135, 2.4, 1.1));

    const [way] = waysBetweenPlatforms(world);
    const inOrder = Math.abs(way[0][1] - it.feetInWorld[1]) < 1 ? way : way.toReversed();
    const edgeBy = (rail, point) => {
      const start = curveFrame(world.track.rails[railOf(world, rail)].curve, 0, true);
      return placeOf(world, rail, -pointInFrame(start, point)[2], 2.4, 1.1);
    };
    for (const point of [edgeBy("L0", inOrder[0]), ...inOrder, edgeBy("H", inOrder.at(-1))]) {
      await walkTo(point);
    }
    await walkTo(placeOf(world, "H", 165, 2.4, 1.1));
    await it.go(3, { yawDeg: 0, until: () => it.me.car });
    deepStrictEqual([first?.service, it.me.car?.service], ["L0", "H"]);
    deepStrictEqual(it.walkNotices, []);
  });
}

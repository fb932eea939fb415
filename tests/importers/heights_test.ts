import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { curvatureVector, sampleCurve } from "../../geometry/mod.ts";
import { beside, randomFrom, trackOf } from "../support/city.ts";
import { assertClose } from "../support/close.ts";
import { laidOf, layoutOf, platformOn, trackAlong } from "../support/layouts.ts";

const eastwards = (lengthM, x = 0, z = 0) => trackOf([[lengthM]], { x, z, heading: Math.PI / 2 });
const southwards = (lengthM, x, z) => trackOf([[lengthM]], { x, z, heading: Math.PI });
const everywhere = (tags) => ({ tags: () => tags });

function levelAt({ rails }, name, planM) {
  const { levels, railM } = rails.get(name);
  return levels.find(({ toM }) => railM(planM) <= toM).level;
}

function most({ rails }, name, valueAt, fromM = 0, toM = rails.get(name).curve.lengthM) {
  const { curve } = rails.get(name);
  let found = 0;
  for (let atM = fromM; atM <= toM; atM += 5) {
    found = Math.max(found, Math.abs(valueAt(curve, atM)));
  }
  return found;
}

const gradientAt = (curve, atM) => sampleCurve(curve, atM).tangentY;

/** Two tracks that cross 800 m along each. */
function crossing(first, second, options) {
  const laid = laidOf(
    layoutOf([
      trackAlong("first", eastwards(1600), first),
      trackAlong("second", southwards(1600, 800, -800), second),
    ]),
    options,
  );
  return { ...laid, gapM: laid.heightM("first", 800) - laid.heightM("second", 800) };
}

/** A double junction past a station: one branch leaves the right track and swings out for `outM`, to cross both. */
function junction(outM, others = []) {
  const leaving = (name, z, pieces) => {
    const points = trackOf([...pieces, [400]], { x: 500, z, heading: Math.PI / 2 });
    const start = { track: name, atM: 500, direction: 1 };
    return [trackAlong(name, eastwards(2000, 0, z)), trackAlong(`off ${name}`, points, { start })];
  };
  const swing = outM > 0 ? [[60, 300], [outM], [60, -300]] : [];
  const right = leaving("right", 0, [...swing, [300, -300]]);
  const left = leaving("left", -4.2, [[300, -295.8]]);
  const platforms = [left, right].map(([main]) => platformOn(main, 360, 480));
  const laid = laidOf(layoutOf([...left, ...right, ...others], platforms));
  const { line } = right[1];
  const atM = line.stepsM(1).find((atM) => line.at(atM).z < -4.2);
  return { ...laid, gapM: laid.heightM("off right", atM) - laid.heightM("left", line.at(atM).x) };
}

Deno.test("tags give tunnel, ground and viaduct, with workable ramps and level platforms", () => {
  const tags = (atM) => ({ level: atM < 1000 ? "tunnel" : atM < 1900 ? "surface" : "elevated" });
  const track = trackAlong("main", eastwards(3000), { tags });
  const laid = laidOf(layoutOf([track], [platformOn(track, 750, 870)]));
  deepStrictEqual(laid.rails.get("main").levels.map(({ level }) => level), [
    "tunnel",
    "surface",
    "elevated",
  ]);
  assertClose(laid.rails.get("main").levels.slice(1).map(({ fromM }) => fromM), [1000, 1900], 50);
  ok(laid.heightM("main", 800) < -9 && laid.heightM("main", 2700) > 7);
  assertClose(laid.heightM("main", 1500), 0.65, 0.2);
  ok(most(laid, "main", gradientAt) < 0.042);
  ok(most(laid, "main", gradientAt, 750, 870) < 0.005);
  ok(1 / most(laid, "main", (curve, atM) => curvatureVector(curve, atM)[1]) > 900);
});

Deno.test("--level overrules the tags", () => {
  const layout = layoutOf([trackAlong("main", eastwards(900), everywhere({ level: "tunnel" }))]);
  const laid = laidOf(layout, { choices: { level: "elevated" } });
  equal(levelAt(laid, "main", 450), "elevated");
  ok(laid.heightM("main", 450) > 7);
});

Deno.test("lines that cross clear each other, in the order of their layers", () => {
  const tunnel = (layer) => everywhere({ level: "tunnel", layer });
  ok(crossing(tunnel(-8), tunnel(-9)).gapM > 6.4);
  ok(crossing(tunnel(-9), tunnel(-8)).gapM < -6.4);
  ok(Math.abs(crossing().gapM) > 6.4);
});

Deno.test("at an interchange, one station is well above the other", () => {
  const tracks = [
    trackAlong("first", eastwards(1600)),
    trackAlong("second", southwards(1600, 800, -800)),
  ];
  const laid = laidOf(
    layoutOf(tracks, tracks.map((track) => platformOn(track, 740, 860, "Cross"))),
  );
  ok(Math.abs(laid.heightM("first", 800) - laid.heightM("second", 800)) > 8.4);
});

Deno.test("the two platforms of a line's station are at one height, whatever their layers", () => {
  const tracks = [-1, -2].map((layer) =>
    trackAlong(`${layer}`, eastwards(900, 0, 22 * layer), everywhere({ level: "tunnel", layer }))
  );
  const site = { name: "Deep", x: 450, z: -33 };
  const platforms = tracks.map((track) => ({ ...platformOn(track, 400, 500), site }));
  const line = {};
  const courses = new Map(platforms.map((platform) => [{ line }, { berths: [{ platform }] }]));
  const laid = laidOf({ ...layoutOf(tracks, platforms), courses });
  for (const atM of [400, 500]) assertClose(laid.heightM("-1", atM), laid.heightM("-2", atM), 0.05);
});

Deno.test("a short bridge lifts one line over another, which stays on the ground", () => {
  const tags = (atM) => ({ level: Math.abs(atM - 800) < 12 ? "elevated" : "surface" });
  const laid = crossing({ tags }, everywhere({ level: "surface" }));
  ok(laid.gapM > 6.4 && laid.heightM("second", 800) > 0);
  deepStrictEqual(["first", "second"].map((name) => levelAt(laid, name, 800)), [
    "elevated",
    "surface",
  ]);
});

Deno.test("trams follow the street over a hill, and cross at one height", () => {
  const heightAtM = ({ x, z }) => 8 * Math.sin(x / 200) + z / 40;
  const laid = crossing({ mode: "tram" }, { mode: "tram" }, { heightAtM });
  assertClose(laid.gapM, 0, 0.03);
  for (const x of [100, 314, 800, 1200]) {
    assertClose(laid.heightM("first", x), heightAtM({ x, z: 0 }) + 0.1, 0.05);
  }
});

Deno.test("a branch flies over the other track, if need be from a station on two levels", () => {
  const stepM = (laid) => Math.abs(laid.heightM("left", 420) - laid.heightM("right", 420));
  const long = junction(250);
  ok(Math.abs(long.gapM) > 6.4);
  assertClose(stepM(long), 0, 0.05);
  const short = junction(0);
  ok(Math.abs(short.gapM) > 6.4 && stepM(short) > 3);
  for (const name of short.rails.keys()) ok(most(short, name, gradientAt) < 0.042);
});

Deno.test("a branch crosses on the flat where a crossover keeps the two tracks at one height", () => {
  const swing = trackOf([[35.5, -300], [35.5, 300]], { x: 290, z: 0, heading: Math.PI / 2 });
  const flat = junction(0, [trackAlong("crossover", swing, {
    start: { track: "right", atM: 290, direction: 1 },
    end: { track: "left", atM: 360.8, direction: 1 },
  })]);
  assertClose(flat.gapM, 0, 0.03);
  match(flat.said, /0 with one over the other, and 1 on the flat/);
});

Deno.test("a short curve that links two lines is made steep, sooner than have their platforms cross on the flat", () => {
  const tracks = [
    trackAlong("first", eastwards(1600)),
    trackAlong("second", southwards(1600, 800, -800)),
  ];
  const curve = trackOf([[90 * Math.PI, 180]], { x: 620, z: 0, heading: Math.PI / 2 });
  const link = trackAlong("link", curve, {
    start: { track: "first", atM: 620, direction: 1 },
    end: { track: "second", atM: 980, direction: 1 },
  });
  const platforms = tracks.map((track) => platformOn(track, 740, 860, "Cross"));
  const laid = laidOf(layoutOf([...tracks, link], platforms));
  ok(Math.abs(laid.heightM("first", 800) - laid.heightM("second", 800)) > 8.3);
  for (const name of laid.rails.keys()) ok(most(laid, name, gradientAt) < 0.042);
});

Deno.test("tracks side by side keep to one height when only one of them is crossed", () => {
  const line = eastwards(1600);
  const laid = laidOf(layoutOf([
    trackAlong("right", line),
    trackAlong("left", beside(line, -12).reverse()),
    trackAlong("stub", southwards(800, 800, -4)),
  ]));
  ok(Math.abs(laid.heightM("right", 800) - laid.heightM("stub", 4)) > 6.4);
  for (const atM of [300, 700, 800, 950]) {
    assertClose(laid.heightM("right", atM), laid.heightM("left", 1600 - atM), 0.05);
  }
});

Deno.test("a tunnel goes straight through a hill, and a bridge straight over a valley", () => {
  const bump = (x, middle) => 40 * Math.exp(-(((x - middle) / 120) ** 2));
  const tags = (atM) => ({
    level: Math.abs(atM - 700) < 170
      ? "tunnel"
      : Math.abs(atM - 1700) < 200
      ? "elevated"
      : "surface",
  });
  const laid = laidOf(layoutOf([trackAlong("main", eastwards(2400), { tags })]), {
    heightAtM: ({ x }) => bump(x, 700) - bump(x, 1700),
  });
  assertClose([700, 1700].map((atM) => laid.heightM("main", atM)), [0, 0], 4);
  deepStrictEqual([700, 1700].map((atM) => levelAt(laid, "main", atM)), ["tunnel", "elevated"]);
});

Deno.test("with no tags, a long metro comes out at its ends, and the report says that it is a guess", () => {
  const track = trackAlong("main", eastwards(21_200));
  const platforms = Array.from(
    { length: 22 },
    (_, stop) => platformOn(track, 1000 * stop + 50, 1000 * stop + 150),
  );
  const laid = laidOf(layoutOf([track], platforms));
  deepStrictEqual([100, 10_100, 21_100].map((atM) => levelAt(laid, "main", atM) === "tunnel"), [
    false,
    true,
    false,
  ]);
  match(laid.said, /Levels, which the data does not give/);
});

Deno.test("however lines cross, each crossing is flat or clear", () => {
  const random = randomFrom(7);
  for (let scene = 0; scene < 4; scene++) {
    const tagged = () =>
      everywhere({ level: ["tunnel", "surface", "elevated"][Math.floor(3 * random())] });
    const placesM = () => [0, 1, 2, 3].map((order) => 400 + 30 * order + 25 * random());
    const xs = placesM();
    const zs = placesM();
    const laid = laidOf(layoutOf([
      ...zs.map((z, order) => trackAlong(`row ${order}`, eastwards(900, 0, z), tagged())),
      ...xs.map((x, order) => trackAlong(`column ${order}`, southwards(900, x, 0), tagged())),
    ]));
    xs.forEach((x, column) =>
      zs.forEach((z, row) => {
        const gapM = Math.abs(laid.heightM(`row ${row}`, x) - laid.heightM(`column ${column}`, z));
        ok(gapM < 0.05 || gapM > 6.4, `${gapM} m in scene ${scene}`);
      })
    );
  }
});

import { deepStrictEqual, match, notStrictEqual, ok, strictEqual } from "node:assert";
import { trackOf } from "../../support/city.ts";
import { layoutFaults } from "../../support/layout_faults.ts";
import { layoutOf, platformOn, trackAlong } from "../../support/layouts.ts";
import { eastwards, gridCity, Scene } from "./scene.ts";

function near(found, wanted, within) {
  ok(Math.abs(found - wanted) <= within, `${found} is not within ${within} of ${wanted}`);
}

function allNear(found, wanted, within = 0.1) {
  strictEqual(found.length, wanted.length, `Found ${found}`);
  found.forEach((value, index) => near(value, wanted[index], within));
}

function arc(middle, radiusM, fromDeg, toDeg, names = {}) {
  const points = [];
  for (let deg = fromDeg; deg <= toDeg; deg += 3) {
    const rad = deg * Math.PI / 180;
    points.push([
      middle[0] + radiusM * Math.sin(rad),
      middle[1] - radiusM * Math.cos(rad),
      names[deg],
    ]);
  }
  return points;
}

Deno.test("one shape for both directions becomes a double track, on the side that is kept", () => {
  for (const [keep, southM] of [["right", 2.1], ["left", -2.1]]) {
    const scene = new Scene();
    const [east, west] = scene.both("1", eastwards("ABC"));
    const { placeOf, platformOf, tracks, layout } = scene.lay({ keep });
    strictEqual(tracks.length, 2);
    allNear([placeOf(east, "B").z, placeOf(west, "B").z], [southM, -southM]);
    near(placeOf(east, "B").x, 1000, 6);
    strictEqual(platformOf(east, "B").side, keep);
    ok(platformOf(east, "A").fromM >= 15);
    near(layout.fit.medianM, 2.1, 0.1);
  }
});

Deno.test("shapes that draw each track are followed, and say which side is kept", () => {
  const scene = new Scene();
  const east = scene.add("1", eastwards("ABC", 1000, -7));
  scene.add("1", eastwards("ABC", 1000, 7).reverse());
  const { acrossM, layout, platformOf } = scene.lay();
  allNear(acrossM(500), [-7, 7]);
  strictEqual(layout.keeps, "left");
  strictEqual(platformOf(east, "B").side, "right");
});

Deno.test("a branch shares the trunk, and crosses the other track far from its own switch", () => {
  const scene = new Scene();
  const [main] = scene.both("1", eastwards("ABCD"));
  const [branch] = scene.both("2", [
    ...eastwards("AB"),
    ...arc([1500, -400], 400, 90, 180).reverse(),
    [1900, -1200, "E"],
  ]);
  const { platformOf, junctions, acrossM, layout } = scene.lay();
  strictEqual(platformOf(main, "B"), platformOf(branch, "B"));
  strictEqual(junctions.length, 2);
  allNear(acrossM(500), [-2.1, 2.1]);
  const { line } = layout.tracks.get(platformOf(branch, "E").track);
  const crossing = line.points.findIndex(({ z }) => z < -4);
  ok(line.startsM[crossing] > 380, `It crosses after ${line.startsM[crossing]} m`);
});

Deno.test("with no shapes, branches part beyond the station, and an express follows the local", () => {
  const scene = new Scene();
  const guessed = { isGuessed: true };
  const [west] = scene.both(
    "Y",
    [...eastwards("ABC"), [2900, -500, "D"], [3600, -1200, "E"]],
    guessed,
  );
  const [east] = scene.both("Y", [...eastwards("ABC"), [2900, 500, "F"]], guessed);
  scene.both("Y", [[0, 0, "A"], [3600, -1200, "E"]], guessed);
  const { platformOf, placeOf, tracks, said } = scene.lay();
  strictEqual(tracks.length, 4);
  strictEqual(platformOf(west, "C"), platformOf(east, "C"));
  near(placeOf(east, "F").z, 500, 15);
  match(said, /trips of Y that have no shape/);
});

Deno.test("an express gets tracks of its own only if it overtakes, inside the locals'", () => {
  for (const [laterS, wantedM] of [[0, [-2.1, 2.1]], [40, [-6.3, -2.1, 2.1, 6.3]]]) {
    const scene = new Scene();
    const locals = scene.both("L", eastwards("ABCDEFG", 700));
    const expresses = scene.both("X", eastwards("A--D--G", 700));
    const startsS = Array.from({ length: 24 }, (_, trip) => trip * 1800);
    for (const local of locals) scene.run(local, startsS);
    for (const express of expresses) {
      scene.run(express, startsS.map((startS, trip) => startS + 900 - trip * laterS), 240);
    }
    const { acrossM, platformOf, placeOf, layout } = scene.lay();
    allNear(acrossM(1050), wantedM, 0.3);
    strictEqual(layout.platforms.filter(({ site }) => site.name === "B").length, 2);
    if (wantedM.length === 2) continue;
    near(placeOf(locals[0], "B").z, 6.3, 0.3);
    near(placeOf(locals[0], "D").z - placeOf(expresses[0], "D").z, 12, 0.3);
    deepStrictEqual([platformOf(locals[0], "D").side, platformOf(expresses[0], "D").side], [
      "left",
      "right",
    ]);
  }
});

Deno.test("one train that overtakes another between stations gets a track to do it on", () => {
  const scene = new Scene();
  const local = scene.add("L", eastwards("ABCD", 6000), { mode: "rail" });
  const express = scene.add("X", eastwards("A--D", 6000), { mode: "rail" });
  scene.run(local, [0], 480);
  scene.run(express, [420], 600);
  const { acrossM } = scene.lay();
  deepStrictEqual([1000, 7500, 9000, 10500, 17000].map((x) => acrossM(x).length), [1, 2, 2, 2, 1]);
});

Deno.test("two routes that are always due together get a platform each, but not for one train in a day", () => {
  const day = Array.from({ length: 200 }, (_, trip) => trip * 300);
  for (
    const [startsS, isShared] of [[day, false], [[0, ...day.slice(1).map((at) => at + 150)], true]]
  ) {
    const scene = new Scene();
    const first = scene.add("1", eastwards("ABC"));
    const second = scene.add("2", eastwards("ABC"));
    scene.run(first, day);
    scene.run(second, startsS);
    const { platformOf } = scene.lay();
    strictEqual(platformOf(first, "B") === platformOf(second, "B"), isShared);
  }
});

Deno.test("lines that only meet, and a tram beside a metro, have their own tracks", () => {
  const scene = new Scene();
  const [first] = scene.both("1", eastwards("ABCD"));
  const [second] = scene.both("2", [[400, -900, "P"], [400, 0], [1000, 0, "B"], [1600, 0], [
    1600,
    900,
    "Q",
  ]]);
  scene.both("T", eastwards("--uvw", 700), { mode: "tram" });
  const { junctions, acrossM, platformOf } = scene.lay();
  deepStrictEqual(junctions, []);
  notStrictEqual(platformOf(first, "B"), platformOf(second, "B"));
  strictEqual(acrossM(2450).length, 4);
});

Deno.test("a ring closes on itself, and starts and ends at one platform", () => {
  const scene = new Scene();
  const [ring] = scene.both(
    "O",
    arc([0, 0], 600, 0, 360, { 0: "A", 120: "B", 240: "C", 360: "A" }),
  );
  const { tracks, layout } = scene.lay();
  deepStrictEqual(tracks.map(({ name, end }) => end.track === name), [true, true]);
  allNear(tracks.map(({ line }) => line.lengthM / 2 / Math.PI).sort(), [597.9, 602.1], 1);
  const { berths } = layout.courses.get(ring);
  strictEqual(berths[0].platform, berths[3].platform);
});

Deno.test("trams that meet in a street share its tracks, however briefly", () => {
  const scene = new Scene();
  const [first] = scene.both("1", eastwards("ABC", 300), { mode: "tram" });
  const way = [[200, -300, "P"], [200, 0], [300, 0, "B"], [400, 0], [400, 300, "Q"]];
  const [second] = scene.both("2", way, { mode: "tram" });
  const { platformOf, junctions } = scene.lay();
  strictEqual(platformOf(first, "B"), platformOf(second, "B"));
  strictEqual(junctions.length, 4);
});

Deno.test("a trip round an end loop comes back on the other track of the same street", () => {
  const scene = new Scene();
  const loop = [[700, 0], [700, -120], [850, -120, "C"], [1000, -120], [1000, 0]];
  scene.add("T", [...eastwards("AB", 400), ...loop, ...eastwards("AB", 400).reverse()], {
    mode: "tram",
  });
  const { tracks, acrossM } = scene.lay();
  strictEqual(tracks.length, 1);
  allNear(acrossM(200), [-1.8, 1.8]);
});

Deno.test("trams in a pair of one-way streets run round the block from one trip to the next", () => {
  const scene = new Scene();
  const tram = { mode: "tram" };
  scene.run(scene.add("T", eastwards("ABC", 300), tram), [0]);
  scene.run(scene.add("T", eastwards("DEF", 300, -90).reverse(), tram), [0]);
  const { tracks, acrossM } = scene.lay();
  strictEqual(tracks.length, 1);
  strictEqual(tracks[0].end.track, tracks[0].name);
  allNear(acrossM(150), [-90, 0]);
  ok(tracks[0].line.points.every(({ isStreet }) => isStreet));
});

Deno.test("a stop that is served one way has one platform, on a track of its own", () => {
  const scene = new Scene();
  scene.add("R", eastwards("ABCD"), { isGuessed: true });
  const back = scene.add("R", [[3000, 0, "D"], [2000, 0, "C"], [1000, -140, "E"], [0, 0, "A"]], {
    isGuessed: true,
  });
  const { layout, placeOf, tracks } = scene.lay();
  strictEqual(tracks.length, 2);
  strictEqual(layout.platforms.length, 8);
  near(placeOf(back, "E").z, -140, 10);
});

Deno.test("a train that reverses leaves its platform the way that it came, by a crossover", () => {
  const scene = new Scene();
  const way = [[0, -600, "A"], [1000, 0], [1700, 0, "Stub"], [1000, 0], [0, 600, "B"]];
  const [pattern] = scene.both("R", way, { reverses: "Stub" });
  const { layout, platformOf } = scene.lay();
  const [arriving, leaving] = layout.courses.get(pattern).runs;
  strictEqual(leaving[0].track, platformOf(pattern, "Stub").track);
  ok(arriving.at(-1).toM > arriving.at(-1).fromM && leaving[0].toM < leaving[0].fromM);
  strictEqual(layout.tracks.get(leaving[1].track).use, "crossover");
});

Deno.test("close stations stay where they are, with shorter platforms", () => {
  const scene = new Scene();
  const [pattern] = scene.both("1", [[0, 0, "A"], [1000, 0, "B"], [1080, 0, "C"], [2000, 0, "D"]]);
  const { placeOf, platformOf } = scene.lay();
  allNear([placeOf(pattern, "B").x, placeOf(pattern, "C").x], [1000, 1080], 6);
  ok(platformOf(pattern, "B").toM < platformOf(pattern, "C").fromM);
  ok(platformOf(pattern, "A").toM - platformOf(pattern, "A").fromM >= 100);
});

Deno.test("a spike out to a stop is ironed out, and a corner that is cut is reported", () => {
  const scene = new Scene();
  const spike = [[980, 0], [1000, 25, "B"], [1020, 0]];
  scene.add("1", [[0, 0, "A"], ...spike, [2000, 0, "C"], [2500, 0], [2500, 900, "D"]]);
  const { acrossM, said } = scene.lay();
  allNear(acrossM(1000), [0], 0.5);
  match(said, /Between C and D the track is up to \d\d m from its shape/);
});

const ODD_SHAPES = {
  "a spur": [[0, 0, "A"], [600, 0], [600, 400], [600, 0], [1200, 0, "B"], [2400, 0, "C"]],
  "a switchback": [[0, 0, "A"], [1200, 0], [0, 500, "B"], [-900, 900, "C"]],
  "two stations at one place": [[0, 0, "A"], [900, 0, "B"], [900, 0, "C"], [1800, 0, "D"]],
  "two calls at one station": [[0, 0, "A"], [900, 0, "B"], [900, 0, "B"], [1800, 0, "D"]],
  "a line of 30 m": [[0, 0, "A"], [30, 0, "B"]],
  "a line of no length": [[0, 0, "A"], [0, 0, "B"]],
  "a figure of eight": [
    [0, 0, "A"],
    [900, 0],
    [900, 900, "B"],
    [450, 900],
    [450, -700, "C"],
    [-500, -700],
    [-500, 0],
    [0, 0, "A"],
  ],
  "a reversal by its first stop": [[0, 0, "A"], [150, 0, "R"], [0, 0, "A"], [-900, 0, "B"]],
};

for (const [name, way] of Object.entries(ODD_SHAPES)) {
  Deno.test(`${name} makes a sound layout`, () => {
    for (const options of [{ mode: "metro" }, { mode: "tram" }, { isGuessed: true }]) {
      const scene = new Scene();
      scene.both("1", way, { reverses: "R", ...options });
      scene.lay();
    }
  });
}

Deno.test("track keeps clear of what is laid already", () => {
  const scene = new Scene();
  scene.both("1", eastwards("ABC"));
  const laid = trackAlong("1-1", trackOf([[1400]], { x: 300, z: 4, heading: Math.PI / 2 }));
  const { acrossM, layout } = scene.lay({}, [laid]);
  ok(acrossM(700).every((z) => z < -4), `${acrossM(700)}`);
  ok(!layout.tracks.has("1-1"));
});

Deno.test("lines that wander over a grid make a sound layout", () => {
  for (const seed of [1, 2, 3]) {
    gridCity(seed, { mode: "tram", blockM: 250, noiseM: 2 }).lay();
    gridCity(seed, { mode: "metro", blockM: 1200, noiseM: 3, lines: 3 }).lay();
  }
});

Deno.test("layoutFaults() finds a kinked join, a tight curve, close tracks and a blocked platform", () => {
  const east = { heading: Math.PI / 2 };
  const main = trackAlong("main", trackOf([[1000]], east));
  const kindsWith = (track) =>
    new Set(
      layoutFaults(layoutOf([main, track], [{ ...platformOn(main, 800, 900), isMapped: false }]))
        .map(({ kind }) => kind),
    );
  const start = { track: "main", atM: 100, direction: 1 };
  deepStrictEqual(
    kindsWith(trackAlong("b", trackOf([[300]], { x: 100, heading: 1.2 }), { start })),
    new Set(["junction"]),
  );
  deepStrictEqual(
    kindsWith(trackAlong("b", trackOf([[60, -40]], { z: -50, ...east }))),
    new Set(["radius"]),
  );
  deepStrictEqual(
    kindsWith(trackAlong("b", trackOf([[500]], { z: 3, ...east }))),
    new Set(["spacing"]),
  );
  deepStrictEqual(
    kindsWith(trackAlong("b", trackOf([[1000]], { z: 5, ...east }))),
    new Set(["platform"]),
  );
});

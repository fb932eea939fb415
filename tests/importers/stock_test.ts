import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { findPackById, packIds } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { findKit } from "../../importers/network/find_kit.ts";
import { runningTimeS } from "../../importers/network/layout/running_time.ts";
import { Polyline } from "../../importers/network/maths/polyline.ts";
import { chooseStock } from "../../importers/network/stock/choose_stock.ts";
import { consistName } from "../../importers/network/stock/write_consist.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { english } from "../../packs/mod.ts";
import { runToEnd } from "../../runtime/mod.ts";
import { assertClose } from "../support/close.ts";

const PACKS = [...packIds()].map((id) => findPackById(id));
const KIT = findKit(PACKS, "metro-import").kit;
const RUN = [{ track: "main", fromM: 500, toM: 4500 }];

/** A straight line of 4 km between two stations. */
function fitted(
  { mode = "metro", platformM = 102, gaugeM = 1.435, tags, takesS, consist, kit = KIT } = {},
) {
  const line = { id: "R", label: "7", mode, colour: "#0a84c1" };
  const path = new Polyline([0, 2500, 5000].map((atM) => ({ x: 0, z: -atM, ...tags })));
  const berths = [["Mill", 500, 400], ["Heath", 4500, platformM]].map(([name, atM, lengthM]) => ({
    platform: { track: "main", fromM: atM - lengthM / 2, toM: atM + lengthM / 2, site: { name } },
  }));
  const pattern = { line };
  const layout = {
    tracks: new Map([["main", { name: "main", mode, gaugeM, use: "running", line: path }]]),
    courses: new Map([[pattern, { berths, runs: [RUN] }]]),
  };
  const timetable = takesS &&
    { trips: [{ pattern, arrivalsS: [0, takesS], departuresS: [0, takesS] }] };
  const survey = { lines: [line], patterns: [pattern], timetable };
  const notes = { guessed: [], warnings: [] };
  const stock = chooseStock({ survey, choices: { consist }, kit, packs: PACKS, notes }, layout);
  const report = [...notes.guessed, ...notes.warnings].map(english).join("\n");
  return { ...stock, train: stock.trains.get(line), layout, gaugeM, report };
}

/** The engine's own train, and how long it takes over the line. */
async function driven({ files, train, gaugeM }) {
  const stop = (name, atM) => `<station name="${name}"><stop rail="main" at="${atM}"/></station>`;
  const written = new Map([
    ...files,
    [
      "pack.xml",
      '<file type="pack" id="city" version="1.0.0"><requires id="metro-stock" version="*"/></file>',
    ],
    [
      "map.xml",
      `<file type="map">
        <track gauge="${gaugeM}"><alignment name="main"><straight length="5000"/></alignment></track>
        ${stop("Mill", 500)}${stop("Heath", 4500)}
        <service name="1" consist="${train.consist}" depart="0:00" load="0.5"><call station="Mill"/><call station="Heath"/></service>
      </file>`,
    ],
  ]);
  const { railway, diagnostics } = await loadWorld({ ...packOf(written, "city"), origin: "path" });
  deepStrictEqual(diagnostics, []);
  const [{ stops }] = runToEnd(railway, {}).services;
  const cars = railway.world.services[0].consist.cars.map(({ vehicle }) => vehicle);
  return { cars, takesS: stops[1].arrivalS - stops[0].departureS };
}

Deno.test("a train is as long as its line's shortest platform allows", () => {
  const lengthsM = [["metro", 65], ["metro", 102], ["metro", 160], ["metro", 390], ["tram", 28], [
    "tram",
    45,
  ], ["light-rail", 66]]
    .map(([mode, platformM]) => Math.round(fitted({ mode, platformM }).train.lengthM));
  deepStrictEqual(
    lengthsM,
    [3, 5, 8, 11].map((cars) => Math.round(cars * 19.332)).concat(25, 39, 64),
  );
});

Deno.test("a fast timetable gets a train that keeps it, and an easy one the kit's own", async () => {
  const easy = fitted({ takesS: 260 });
  match(easy.report, /^The train of 7: 5 cars, 97 m, 80 km\/h, 2,800 kW.*third rail$/);
  const fast = fitted({ takesS: 165 });
  const { takesS } = await driven(fast);
  ok(takesS < 180 && fast.train.maxSpeedMps < 125 / 3.6, `${takesS} s, ${fast.report}`);
  assertClose(runningTimeS(fast.layout, RUN, fast.train), takesS, 5);
  match(fitted({ takesS: 60 }).report, /130 km\/h, 4,200 kW/);
});

Deno.test("gauge, current collection and top speed are the track's", async () => {
  const stock = fitted({ gaugeM: 1, tags: { collection: "wire", speedKmh: 100 } });
  const { cars } = await driven(stock);
  ok(
    cars.every(({ gaugeM, maxSpeedMps }) => gaugeM === 1 && Math.round(maxSpeedMps * 3.6) === 100),
  );
  deepStrictEqual(cars.flatMap(({ pickups }) => pickups?.contacts ?? []).map(({ kind }) => kind), [
    "wire",
    "wire",
  ]);
  equal(stock.train.collection, "wire");
});

Deno.test("a tram has a low floor and runs on sight, unless the kit has none or it is on a third rail", async () => {
  const stock = fitted({ mode: "tram", platformM: 34 });
  deepStrictEqual([stock.train.floorM, stock.train.isOnSight, stock.train.collection], [
    0.35,
    true,
    "wire",
  ]);
  assertClose(runningTimeS(stock.layout, RUN, stock.train), (await driven(stock)).takesS, 6);
  equal(fitted({ mode: "tram", kit: { ...KIT, tram: undefined } }).train.floorM, 1.125);
  const { train } = fitted({ mode: "light-rail", tags: { collection: "rail" } });
  deepStrictEqual([train.floorM, train.isOnSight], [1.125, false]);
});

Deno.test("labels that differ only in a colon give trains of different names, with no colon", () => {
  const names = ["a:b", "a-b", "a%3Ab"].map((label) => consistName({ label }));
  deepStrictEqual([new Set(names).size, names.join().includes(":")], [3, false]);
});

Deno.test("any installed consist may be chosen, if it fits", async () => {
  const stock = fitted({ consist: "metro-stock:tram" });
  deepStrictEqual([stock.train.lengthM, stock.requires[0].id], [32, "metro-stock"]);
  equal((await driven(stock)).cars.length, 4);
  const consist = "metro-stock:five-car";
  throws(() => fitted({ consist, gaugeM: 1 }), /gauge of 1.435 m, but the track of line 7 has 1 m/);
  throws(() => fitted({ consist, platformM: 60 }), /97 m long.*platform of 60 m at "Heath"/);
  throws(
    () => fitted({ consist: "metro-stock:ten-car" }),
    /found "metro-stock:ten-car".*metro-stock:five-car/,
  );
});

import { deepStrictEqual, ok } from "node:assert/strict";
import { ConsistBook } from "../../packs/mod.ts";
import { blendTrains } from "../../render/inputs/shown_train.ts";
import { ConductorMap } from "../../render/sparks/conductor_map.ts";
import { findArcs } from "../../render/sparks/find_arcs.ts";
import { fingerprintOf } from "../../sim/keyframes/fingerprint.ts";
import { startPlay } from "../../sim/mod.ts";
import { runFor } from "../support/drive.ts";
import { railwayOf, worldOf } from "../support/packs.ts";
import { applyCommand } from "../support/simulation.ts";
import { path, serviceThrough, straight, train } from "../support/xml.ts";

const LINE = straight(2000) + serviceThrough(["main", 100], ["main", 1900]);
const SHOE = train({ cars: 1, inside: '<pickups><shoe offset="7"/></pickups>' });
const PANTOGRAPH = train({ cars: 1, inside: '<pickups><pantograph offset="0"/></pickups>' });
const GAP = '<conductor rail="main"><gap from="200" to="210"/></conductor>';
const pictured = (range) =>
  `<scenery rail="main" ${range} conductor="true" gaps="true"><sweep><profile>
    <point x="1.3"/><point x="1.5"/><point x="1.4" y="0.3"/></profile></sweep></scenery>`;

/** Each arc of 25 s from rest, as it is first seen. The train coasts from `powerS`. */
async function arcsOf(map, { weather = "dry", powerS = Infinity } = {}) {
  const railway = await railwayOf(LINE + map);
  const simulation = startPlay(railway, { service: "1", driver: "manual" });
  const conductors = new ConductorMap(railway.world);
  const ends = conductors.endsNear([0, 0, -250], 200);
  const consists = new ConsistBook(railway.world);
  const arcs = new Map();
  for (let tenths = 0; tenths < 250; tenths++) {
    applyCommand(simulation, { control: "master", value: Number(tenths < powerS * 10) });
    const after = runFor(simulation, 0.1);
    const [shown] = blendTrains({ before: after, after, blend: 1 }, consists);
    for (const arc of findArcs(shown, { map: conductors, ends, weather, topMOf: () => 5 })) {
      if (!arcs.has(arc.seed)) arcs.set(arc.seed, arc);
    }
  }
  return [...arcs.values()];
}

const placeOf = ({ origin }) => origin.map((atM) => Number(atM.toFixed(1)) + 0);

Deno.test("a shoe arcs where it leaves the rail that is drawn, and where it meets it again", async () => {
  const arcs = await arcsOf(SHOE + GAP + pictured(""));
  deepStrictEqual(arcs.map(placeOf), [[1.4, 0.3, -200], [1.4, 0.3, -210]]);
  ok(arcs.every(({ ageS, velocityMps }) => ageS <= 0.101 && velocityMps[2] < -10));
  ok(arcs[0].strength > arcs[1].strength);
});

Deno.test("a train that coasts over a gap makes no arc, and nor does a joint", async () => {
  deepStrictEqual(await arcsOf(SHOE + GAP, { powerS: 10 }), []);
  deepStrictEqual(await arcsOf(SHOE + pictured('to="200"') + pictured('from="200"')), []);
});

Deno.test("a conductor rail ends where it gives way to a track that crosses it", async () => {
  const world = await worldOf(
    LINE + SHOE + pictured("") + path("across", [-50, 0, -300], [50, 0, -300]),
  );
  const ends = new ConductorMap(world).endsNear([0, 0, -300], 100);
  deepStrictEqual(ends.map(({ contact, end }) => [Math.round(contact[2]), end]).sort(), [
    [-298, 1],
    [-302, -1],
  ]);
});

Deno.test("a pantograph bounces at the wire's height, and far more in ice", async () => {
  const map = `${PANTOGRAPH}<conductor kind="wire"/>`;
  const dry = await arcsOf(map);
  const icy = await arcsOf(map, { weather: "icy" });
  ok(icy.length >= 5 && icy.length > 3 * dry.length, `${icy.length} against ${dry.length}`);
  ok(icy.every(({ origin }) => Math.abs(origin[1] - 5) < 0.01));
});

Deno.test("a bogie's shoes spark, and leave saves as they were", async () => {
  const plain = train({ cars: 1 }) + pictured('to="200"');
  const shod = plain.replace('<bogie offset="7"', '$& shoes="true"');
  deepStrictEqual([(await arcsOf(plain)).length, (await arcsOf(shod)).length], [0, 1]);
  deepStrictEqual(
    fingerprintOf(await railwayOf(LINE + shod)),
    fingerprintOf(await railwayOf(LINE + plain)),
  );
});

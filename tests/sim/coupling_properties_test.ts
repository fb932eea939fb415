import { deepEqual, equal } from "node:assert/strict";
import * as fc from "fast-check";
import { ConsistBook } from "../../packs/mod.ts";
import { hashState, resumeSimulation, startSimulation } from "../../sim/mod.ts";
import { changeEnds } from "../../sim/operation/change_course.ts";
import { coupleTrains } from "../../sim/operation/couple_trains.ts";
import { divideTrain } from "../../sim/operation/divide_train.ts";
import { neighbourOf } from "../../sim/operation/neighbour_of.ts";
import { couplingsOf } from "../../sim/train/couplings_of.ts";
import { consistOf } from "../../sim/train/stock.ts";
import { assertUnmoved, bodiesOf } from "../support/coupling.ts";
import { railwayOf } from "../support/packs.ts";
import { applyCommand, snapshotOf } from "../support/simulation.ts";
import { alignment, serviceThrough, train } from "../support/xml.ts";

const LENGTHS_M = [9, 14, 20];
/** Trains are written this far apart, and a coupling closes the gap. */
const GAP_M = 0.001;

const VEHICLES = LENGTHS_M.map((lengthM, kind) =>
  `<vehicle name="v${kind}" length="${lengthM}" mass="${lengthM} t">
    <bogie offset="${lengthM / 3}"/><bogie offset="${-lengthM / 4}"/>
    ${["<coupler/>", "<brake service='1'/>", "<doors/>"][kind]}
    <systems><control name="c${kind}"/></systems></vehicle>`
).join("");

const index = fc.nat(99);
const cars = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { minLength: 1, maxLength: 4 });
const trains = fc.array(fc.tuple(cars, fc.boolean()), { minLength: 2, maxLength: 5 });
const moves = fc.array(
  fc.tuple(
    fc.constantFrom("couple", "couple", "divide", "turn", "board"),
    index,
    index,
    fc.boolean(),
  ),
  { minLength: 5, maxLength: 25 },
);

/** The trains stand end to end, on a curve that signals cut into short sections. */
function lineWith(written) {
  let atM = 100;
  const standing = written.map(([own, isForward], number) => {
    const fromM = atM + GAP_M;
    atM = own.reduce((sum, [kind]) => sum + LENGTHS_M[kind], fromM);
    return `<consist name="k${number}">${
      own.map(([kind, isReversed]) => `<car use="v${kind}" reversed="${isReversed}"/>`).join("")
    }</consist><train name="t${number}" consist="k${number}" rail="main" at="${
      isForward ? atM : fromM
    }" direction="${isForward ? "forward" : "backward"}"/>`;
  });
  const signals = [109, 123, 130, 151, 177, 200, 243].map((at) =>
    `<signal rail="main" at="${at}"/>`
  );
  return alignment('<curve length="1500" radius="600" turn="left"/>') + VEHICLES +
    standing.join("") +
    signals.join("") + train() + serviceThrough(["main", 1200], ["main", 1400]);
}

function make(simulation, [move, which, where, isEither]) {
  const idle = simulation.state.trains.filter(({ working }) => !working);
  const one = idle[which % idle.length];
  if (move === "turn") return changeEnds(simulation, one);
  if (move === "board") return applyCommand(simulation, { control: "ride", value: one.headcode });
  if (move === "couple") {
    const { other } = neighbourOf(simulation, one, where % 2 ? 1 : -1) ?? {};
    return other && coupleTrains(simulation, one, other, isEither ? one : other);
  }
  const couplings = couplingsOf(simulation.railway, one);
  const ahead = couplings[where % couplings.length]?.cars;
  const behind = consistOf(simulation.railway, one).cars.length - ahead;
  if (ahead) divideTrain(simulation, one, isEither ? ahead : behind, isEither ? "front" : "rear");
}

/** Each car's length, as the page would find it. */
function lengthsOf(simulation, book) {
  return new Map(
    snapshotOf(simulation).trains.flatMap(({ consistKey, carIds, turned }) =>
      carIds.map((
        id,
        order,
      ) => [id, book.get(consistKey).cars.at(turned ? -1 - order : order).vehicle.lengthM])
    ),
  );
}

Deno.test("any couplings and divisions keep every car, its place and its facing", async () => {
  await fc.assert(
    fc.asyncProperty(trains, moves, async (written, all) => {
      const railway = await railwayOf(lineWith(written));
      const simulation = startSimulation(railway, { driver: "auto" });
      const book = new ConsistBook(railway.world);
      const bodies = bodiesOf(simulation);
      const lengths = lengthsOf(simulation, book);
      for (const move of all) {
        make(simulation, move);
        assertUnmoved(bodies, bodiesOf(simulation), 0.03);
        deepEqual(lengthsOf(simulation, book), lengths);
        const { trains } = simulation.state;
        equal(new Set(trains.map(({ headcode }) => headcode)).size, trains.length);
      }
      const copy = resumeSimulation(
        railway,
        simulation.setup,
        JSON.parse(JSON.stringify(simulation.state)),
      );
      equal(hashState(copy.state), hashState(simulation.state));
      deepEqual(bodiesOf(copy), bodiesOf(simulation));
    }),
    { seed: 23, numRuns: 40 },
  );
});

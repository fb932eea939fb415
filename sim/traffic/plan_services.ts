import {
  type Consist,
  type LegId,
  metres,
  type Problems,
  quoted,
  railLabel,
  sectionOf,
  type Service,
  type Track,
  type World,
} from "../../packs/mod.ts";
import type { BufferStops } from "../track/buffer_stops.ts";
import { legLengthM, type LegPlace, type Path } from "../track/path.ts";
import type { Ground } from "../train/feel_track.ts";
import { type Formation, formTrain } from "../train/formation.ts";
import { type Arrival, StopChooser } from "./choose_stops.ts";
import type { Plan, PlannedCall, Stage } from "./plan.ts";
import { planBraking } from "./planned_braking.ts";

const GAUGE_TOLERANCE_M = 0.005;

/** Adds legs to a route, and gives the distance along it of a place on the last. */
function extend(track: Track, route: Path, legs: readonly LegId[], { alongM }: LegPlace): number {
  for (const leg of legs) {
    route.legs.push(leg);
    route.startsM.push(route.startsM.at(-1)! + legLengthM(track, leg));
  }
  return route.startsM.at(-2)! + alongM;
}

function assemble(
  ground: Ground,
  service: Service,
  journey: readonly Arrival[],
  formations: Plan["formations"],
): Plan {
  const { track } = ground;
  const stages: Stage[] = [];
  let route: Path = { firstIndex: 0, legs: [], startsM: [0] };
  let frontM = 0;
  const beginStage = (legs: readonly LegId[], front: LegPlace, distanceBeforeM: number): void => {
    route = { firstIndex: 0, legs: [], startsM: [0] };
    frontM = extend(track, route, legs, front);
    stages.push({
      route: route.legs,

      startM: frontM,
      distanceBeforeM,
    });
  };
  const calls = journey.map(({ stop, place, legs, turned, before }, index): PlannedCall => {
    if (!before) beginStage(legs, place, 0);
    else if (turned) beginStage(turned.legs, turned.front, before.distanceM);
    const fromM = frontM;
    frontM = extend(track, route, before ? legs : [], place);
    const braking = planBraking(ground, route, formations[0], fromM, frontM);
    // A call that is run through is on the way to the next, whose braking must allow for it.
    if (service.calls[index]!.pass) frontM = fromM;
    return {
      call: service.calls[index]!,
      stop,
      stage: stages.length - 1,
      atM: route.startsM.at(-2)! + place.alongM,
      braking,
    };
  });
  return { service, formations, stages, calls };
}

function checkGauge(track: Track, { service, stages }: Plan, problems: Problems): void {
  const rails = new Set(
    stages.flatMap(({ route }) => route.map((leg) => sectionOf(track, leg).rail)),
  );
  for (const gaugeM of new Set(service.consist.cars.map(({ vehicle }) => vehicle.gaugeM))) {
    const rail = rails.values().find((id) =>
      Math.abs(track.rails[id]!.gaugeM - gaugeM) > GAUGE_TOLERANCE_M
    );
    if (rail === undefined) continue;
    const message =
      `The train ${quoted(service.consist.name)} has a gauge of ${metres(gaugeM)}, but the rail ` +
      `${quoted(railLabel(track.rails, rail))} on its way has ${metres(track.rails[rail]!.gaugeM)}`;
    problems.error(service.place, message, "consist");
  }
}

function describeNoWay(
  { calls, consist }: Service,
  unreached: number,
  { lengthM }: Formation,
): string {
  const station = quoted(calls[unreached]!.station);
  if (unreached === 0) {
    return `The train ${quoted(consist.name)} is ${
      metres(lengthM)
    } long, and there is not that much track behind its stop at ${station}`;
  }
  return `No track leads from ${quoted(calls[unreached - 1]!.station)} to ${station}: ` +
    "check that the rails join, and the direction of each stop";
}

/** Finds each service's way. One that has none is reported, and left out. */
export function planServices(
  { track, services }: World,
  ground: Ground,
  buffers: BufferStops,
  problems: Problems,
): Plan[] {
  const chooser = new StopChooser(track, buffers);
  const heedlessChooser = new StopChooser(track, new Map());
  const formed = new Map<Consist, Map<number, Plan["formations"]>>();
  return services.flatMap((service) => {
    const { consist, load, calls } = service;
    const byLoad = formed.get(consist) ?? new Map<number, Plan["formations"]>();
    const formations = byLoad.get(load) ??
      [formTrain(consist, load, false), formTrain(consist, load, true)] as const;
    formed.set(consist, byLoad.set(load, formations));
    const clear = chooser.choose(calls, formations[0]);
    const journey = typeof clear === "number"
      ? heedlessChooser.choose(calls, formations[0])
      : clear;
    if (typeof journey === "number") {
      return problems.error(
        calls[journey]!.place,
        describeNoWay(service, journey, formations[0]),
        "station",
      ) ?? [];
    }
    if (typeof clear === "number") {
      const { place, station } = calls[clear]!;
      problems.warn(
        place,
        `A buffer stop stands ${clear === 0 ? "under the train at" : "in the only way to"} ${
          quoted(station)
        }`,
        "station",
      );
    }
    const plan = assemble(ground, service, journey, formations);
    checkGauge(track, plan, problems);
    return [plan];
  });
}

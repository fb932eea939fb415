import { blankSample, sampleCurve } from "../../geometry/mod.ts";
import {
  type Consist,
  type LegId,
  metres,
  type Problems,
  quoted,
  railLabel,
  sectionOf,
  type Service,
  type Stop,
  type Track,
  type World,
} from "../../packs/mod.ts";
import { legLengthM, legPlaceOf } from "../track/path.ts";
import { GRAVITY_MPS2 } from "../train/forces.ts";
import { type Formation, formTrain } from "../train/formation.ts";
import { isOffTrack, placeTrain } from "../train/train.ts";
import { type Arrival, StopChooser } from "./choose_stops.ts";
import type { Plan, PlannedCall, Stage } from "./plan.ts";

/** Brisk, but easy on standing passengers. */
const COMFORTABLE_BRAKING_MPS2 = 0.8;
const LEAST_NORMAL_BRAKING_MPS2 = 0.55;
const GAUGE_TOLERANCE_M = 0.005;

/** The sine of each leg's steepest fall. */
function steepestFalls(track: Track): number[] {
  const falls = track.onward.map(() => 0);
  const sample = blankSample();
  track.rails.forEach(({ curve }, rail) => {
    let span = 0;
    for (let index = track.firstSections[rail]!; index < track.firstSections[rail + 1]!; index++) {
      const { fromM, toM } = track.sections[index]!;
      const placesM = [fromM, toM];
      while (curve.spanStartsM[span]! < toM) placesM.push(curve.spanStartsM[span++]!);
      for (const atM of placesM) {
        const { tangentY } = sampleCurve(curve, atM, sample);
        const leg = index * 2 + (tangentY > 0 ? 1 : 0);
        falls[leg] = Math.max(falls[leg]!, Math.abs(tangentY));
      }
    }
  });
  return falls;
}

function plannedBrakingMps2(formation: Formation, steepestFall: number): number {
  const serviceMps2 = formation.serviceBrakeN / formation.inertiaKg;
  const wishMps2 = Math.min(
    COMFORTABLE_BRAKING_MPS2,
    Math.max(LEAST_NORMAL_BRAKING_MPS2, 0.75 * serviceMps2),
  );
  return Math.max(0.05, Math.min(wishMps2, 0.92 * (serviceMps2 - GRAVITY_MPS2 * steepestFall)));
}

function canStandAt(track: Track, formation: Formation, stop: Stop): boolean {
  const { leg, alongM } = legPlaceOf(track, stop, stop.direction);
  return !isOffTrack(placeTrain(track, [leg], formation, alongM), formation);
}

function assemble(
  track: Track,
  service: Service,
  journey: readonly Arrival[],
  formations: readonly Formation[],
  falls: readonly number[],
): Plan {
  const stages: (Omit<Stage, "brakingMps2" | "route"> & { route: LegId[] })[] = [];
  let routeM = 0;
  const extend = (legs: readonly LegId[], alongM: number): number => {
    const { route } = stages.at(-1)!;
    for (const leg of legs) {
      if (route.length > 0) routeM += legLengthM(track, route.at(-1)!);
      route.push(leg);
    }
    return routeM + alongM;
  };
  const calls = journey.map(({ stop, place, legs, turned, before }, index): PlannedCall => {
    if (index === 0 || turned) {
      const stage = {
        route: [],
        formation: formations[stages.length % 2]!,
        startM: place.alongM,
        distanceBeforeM: before?.distanceM ?? 0,
      };
      stages.push(stage);
      routeM = 0;
      if (turned) stage.startM = extend(turned.legs, turned.front.alongM);
    }
    return {
      call: service.calls[index]!,
      stop,
      stage: stages.length - 1,
      atM: extend(legs, place.alongM),
    };
  });
  return {
    service,
    calls,
    stages: stages.map((stage) => {
      const steepestFall = stage.route.reduce(
        (steepest, leg) => Math.max(steepest, falls[leg]!),
        0,
      );
      return { ...stage, brakingMps2: plannedBrakingMps2(stage.formation, steepestFall) };
    }),
  };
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

/** Finds each service's way. One that has none is reported, and left out. */
export function planServices({ track, services }: World, problems: Problems): Plan[] {
  if (services.length === 0) return [];
  const chooser = new StopChooser(track);
  const falls = steepestFalls(track);
  const formed = new Map<Consist, readonly [Formation, Formation]>();

  return services.flatMap((service) => {
    const { consist, calls } = service;
    const formations = formed.get(consist) ??
      [formTrain(consist, false), formTrain(consist, true)] as const;
    formed.set(consist, formations);
    const [{ lengthM }] = formations;

    const firstStops = calls[0]!.stops.filter((stop) => canStandAt(track, formations[0], stop));
    const journey = chooser.choose(calls, firstStops, lengthM);
    if (typeof journey !== "number") {
      const plan = assemble(track, service, journey, formations, falls);
      checkGauge(track, plan, problems);
      return [plan];
    }
    if (journey === 1 && chooser.choose(calls.slice(0, 2), calls[0]!.stops, lengthM) !== 1) {
      const message =
        `The train ${quoted(consist.name)} is ${
          metres(lengthM)
        } long, and there is not that much ` +
        `track behind its stop at ${quoted(calls[0]!.station)}`;
      return problems.error(calls[0]!.place, message, "station") ?? [];
    }
    const message =
      `No track leads from ${quoted(calls[journey - 1]!.station)} to ${
        quoted(calls[journey]!.station)
      }: ` +
      "check that the rails join, and the direction of each stop";
    return problems.error(calls[journey]!.place, message, "station") ?? [];
  });
}

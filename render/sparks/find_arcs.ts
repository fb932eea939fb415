/** Which collectors are arcing. It follows from one moment alone, so a replay or a paused game shows the same. */
import {
  addScaled,
  clamp,
  distance,
  dot,
  randomsAt,
  scale,
  subtract,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Pickups, Vehicle, Weather } from "../../packs/mod.ts";
import type { ShownCar, ShownTrain } from "../inputs/shown_train.ts";
import type { ConductorMap, ConductorPoint } from "./conductor_map.ts";

/** One break of contact, and the sparks that it throws. */
export interface ContactArc {
  readonly origin: Vector;
  /** Of the collector. */
  readonly velocityMps: Vector;
  /** From its origin down to the track, where sparks bounce. */
  readonly heightM: number;
  readonly ageS: number;
  /** About 1 for a shoe that leaves its rail at full power. */
  readonly strength: number;
  /** From 0 to 1. */
  readonly seed: number;
}

export interface ArcSurroundings {
  readonly map: ConductorMap;
  /** Those near enough to be seen. */
  readonly ends: readonly ConductorPoint[];
  readonly weather: Weather;
  /** How high a car's pantograph reaches. */
  topMOf(car: ShownCar): number;
}

/** Until the last of its sparks is out. */
export const ARC_LIFE_S = 0.9;
const LEAST_MPS = 1;
/** A collector further than this to the side of an end is on another track. */
const SAME_TRACK_M = 0.9;
const MEETING_STRENGTH = 0.5;
/** A collector has one chance to lose contact in each such distance. */
const BOUNCE_EVERY_M = 18;
/** That chance in the open, at `BOUNCING_MPS` or more. */
const BOUNCE_CHANCES = {
  rail: { dry: 0, wet: 0.01, icy: 0.3 },
  wire: { dry: 0.04, wet: 0.08, icy: 0.7 },
} as const;
const BOUNCING_MPS = 14;
const ICE_STRENGTH = 1.5;

type Collector = Pickups["contacts"][number];

const collectors = new WeakMap<Vehicle, readonly Collector[]>();

export function collectorsOf(vehicle: Vehicle): readonly Collector[] {
  if (!collectors.has(vehicle)) {
    const shod = vehicle.bogies.filter(({ hasShoes }) => hasShoes);
    collectors.set(
      vehicle,
      vehicle.pickups?.contacts ?? shod.map(({ offsetM }) => ({ kind: "rail", offsetM })),
    );
  }
  return collectors.get(vehicle)!;
}

/** The handle counts as well as the effort, which is gone the moment that a gap takes the power. */
function powerOf({ view: { variables, speedMps, hasEnded } }: ShownTrain): number {
  if (hasEnded || Math.abs(speedMps) < LEAST_MPS) return 0;
  return clamp(Math.max(Number(variables.MASTER ?? 0), Number(variables.EFFORT ?? 0)), 0, 1);
}

/** A collector on the move. */
interface Running {
  readonly car: ShownCar;
  readonly collector: Collector;
  /** On the middle of the track. */
  readonly foot: Vector;
  readonly way: Vector;
  readonly speedMps: number;
}

type Break = Pick<ContactArc, "origin" | "heightM" | "ageS" | "strength" | "seed">;

function placeOf(
  { frame, contact, kind }: ConductorPoint,
  car: ShownCar,
  { topMOf }: ArcSurroundings,
): Pick<ContactArc, "origin" | "heightM"> {
  const origin = kind === "wire" ? addScaled(frame.origin, frame.y, topMOf(car)) : contact;
  return { origin, heightM: origin[1] - frame.origin[1] };
}

function breaksAtEnds(running: Running, around: ArcSurroundings): Break[] {
  const { car, collector, foot, way, speedMps } = running;
  return around.ends.flatMap((point) => {
    const pastM = dot(subtract(foot, point.frame.origin), way);
    if (point.kind !== collector.kind || pastM < 0 || pastM > speedMps * ARC_LIFE_S) return [];
    const wasAt = addScaled(foot, way, -pastM);
    if (distance(wasAt, point.frame.origin) > SAME_TRACK_M) return [];
    // A rail runs along its frame's −z.
    const isLeaving = point.end * dot(way, point.frame.z) < 0;
    const [x, , z] = point.contact;
    const seed = randomsAt(
      car.id + Math.round(collector.offsetM * 50),
      Math.round(x),
      Math.round(z),
    )();
    return {
      ...placeOf(point, car, around),
      ageS: pastM / speedMps,
      strength: (isLeaving ? 1 : MEETING_STRENGTH) * (0.6 + 0.6 * seed),
      seed,
    };
  });
}

function bounces(running: Running, { view }: ShownTrain, around: ArcSurroundings): Break[] {
  const { car, collector, foot, way, speedMps } = running;
  const likely = BOUNCE_CHANCES[collector.kind][view.isCovered ? "dry" : around.weather] *
    Math.min(1, 0.3 + speedMps / BOUNCING_MPS);
  if (likely === 0) return [];
  const runM = view.distanceM * Math.sign(view.speedMps);
  const last = Math.floor(runM / BOUNCE_EVERY_M);
  const first = Math.floor((runM - speedMps * ARC_LIFE_S) / BOUNCE_EVERY_M);
  const breaks: Break[] = [];
  for (let stretch = first; stretch <= last; stretch++) {
    const chance = randomsAt(car.id, stretch, Math.round(collector.offsetM * 10));
    const pastM = runM - (stretch + chance()) * BOUNCE_EVERY_M;
    if (chance() > likely || pastM < 0 || pastM > speedMps * ARC_LIFE_S) continue;
    const wasAt = addScaled(foot, way, -pastM);
    const topM = collector.kind === "wire" ? around.topMOf(car) : 0;
    const rail = collector.kind === "rail"
      ? around.map.pointsNear(wasAt, 1).find(({ kind, frame }) =>
        kind === "rail" && distance(frame.origin, wasAt) < SAME_TRACK_M
      )
      : undefined;
    if (collector.kind === "rail" && !rail) continue;
    breaks.push({
      ...rail
        ? placeOf(rail, car, around)
        : { origin: addScaled(wasAt, car.body.y, topM), heightM: topM },
      ageS: pastM / speedMps,
      strength: 0.3 + 0.5 * chance(),
      seed: chance(),
    });
  }
  return breaks;
}

export function findArcs(train: ShownTrain, around: ArcSurroundings): ContactArc[] {
  const power = powerOf(train);
  if (power === 0) return [];
  const { speedMps: signedMps, carGauges, isCovered } = train.view;
  const gain = (0.4 + 0.6 * power) * (around.weather === "icy" && !isCovered ? ICE_STRENGTH : 1);
  return train.cars.flatMap((car, index) => {
    const { isDead = false, lineV } = carGauges[index] ?? {};
    const way = scale(car.heading.z, -Math.sign(signedMps));
    return (isDead ? [] : collectorsOf(car.vehicle)).flatMap((collector) => {
      const foot = transformPoint(car.body, [0, 0, -collector.offsetM]);
      const running = { car, collector, foot, way, speedMps: Math.abs(signedMps) };
      return [
        ...breaksAtEnds(running, around),
        ...lineV === 0 ? [] : bounces(running, train, around),
      ]
        .map((found) => ({
          ...found,
          strength: found.strength * gain,
          velocityMps: scale(way, running.speedMps),
        }));
    });
  });
}

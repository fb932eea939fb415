/** Gives bridges their heights, and the streets that lead to them their ramps. */
import {
  boxAround,
  distanceToEdgeM,
  type Edge,
  edgesOf,
  lerp,
  meanPoint,
  type Point,
  pointsApartM,
  squareAbout,
} from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import type { Notes } from "../survey/survey.ts";
import { PlanGrid } from "./plan_grid.ts";
import { stepsAlong } from "./reach.ts";
import type { TownStreet } from "./town.ts";
import type { TrackRoom, TrainSpace } from "./train_space.ts";

export interface PlacedStreet extends TownStreet {
  /** Of each point, unless it lies on the ground. */
  readonly heightsM?: readonly number[];
}

/** A street in short steps. */
interface StreetProfile {
  readonly points: readonly Point[];
  readonly groundsM: readonly number[];
  readonly heightsM: number[];
}

const STEP_M = 6;
const GRADIENTS = { road: 0.07, path: 0.16, stream: 1 };
/** The engine's deck and parapet, with a little to spare. */
const DECK_M = 1;
const PARAPET_M = 1.1;
const OVER_MOTORWAY_M = 6;
/** A deck is this far above the ground at least, and a ramp that is lower lies on it. */
const LEAST_LIFT_M = 0.12;
/** Of the angle between a bridge and track that runs along it. */
const ALONG_COSINE = 0.9;

function endKey(street: TownStreet, end: 0 | -1): string {
  return `${street.kind} ${street.line.at(end)}`;
}

function halfOf({ widthM, pavementM }: TownStreet): number {
  return widthM / 2 + pavementM + 0.5;
}

function runsAlong([a, b]: Edge, [c, d]: Edge): boolean {
  const product = (b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1]);
  return Math.abs(product) > ALONG_COSINE * pointsApartM(a, b) * pointsApartM(c, d);
}

function profileOf({ line }: TownStreet, ground: NaturalGround): StreetProfile {
  const points = [line[0]!];
  for (const [from, to] of edgesOf(line, false)) {
    const lengthM = pointsApartM(from, to) || 1;
    for (const atM of stepsAlong({ fromM: 0, toM: lengthM }, STEP_M).slice(1)) {
      points.push([lerp(from[0], to[0], atM / lengthM), lerp(from[1], to[1], atM / lengthM)]);
    }
  }
  const groundsM = points.map(([x, z]) => ground.heightAtM({ x, z }));
  return { points, groundsM, heightsM: points.map(() => -Infinity) };
}

/** Each point is then no further below its neighbours than the gradient allows. */
function ease({ points, heightsM }: StreetProfile, gradient: number): void {
  const follow = (index: number, other: number): void => {
    const fallM = gradient * pointsApartM(points[index]!, points[other]!);
    heightsM[index] = Math.max(heightsM[index]!, heightsM[other]! - fallM);
  };
  for (let index = 1; index < points.length; index++) follow(index, index - 1);
  for (let index = points.length - 2; index >= 0; index--) follow(index, index + 1);
}

function spanBridge(
  street: TownStreet,
  { points, groundsM, heightsM }: StreetProfile,
  space: TrainSpace,
  motorways: PlanGrid<Edge>,
): void {
  const last = points.length - 1;
  for (const [index, point] of points.entries()) {
    const edge: Edge = [points[Math.max(0, index - 1)]!, points[Math.min(last, index + 1)]!];
    const reachM = halfOf(street) + STEP_M;
    const chordM = lerp(groundsM[0]!, groundsM[last]!, index / last);
    const needsM = space.near(point, reachM).map((room) => {
      if (room.level === "tunnel" || room.isStreet && runsAlong(edge, room.edge)) return -Infinity;
      if (room.level === "surface" || room.layer < street.bridgeLayer!) return room.topM + DECK_M;
      // The railway is carried by this bridge, or else passes over it.
      return runsAlong(edge, room.edge) ? room.railM - PARAPET_M - 0.3 : -Infinity;
    });
    const isOverMotorway = motorways.meeting(squareAbout(point, STEP_M))
      .some((other) => distanceToEdgeM(other, point) < STEP_M && !runsAlong(edge, other));
    if (isOverMotorway) needsM.push(groundsM[index]! + OVER_MOTORWAY_M);
    heightsM[index] = Math.max(Math.max(chordM, groundsM[index]!) + LEAST_LIFT_M, ...needsM);
  }
}

function fouls({ railM, topM }: TrackRoom, lowM: number, highM: number): boolean {
  return lowM < topM - 0.01 && highM + PARAPET_M > railM;
}

/** Its runs that are raised and those that are not. What would be in a train's way is not. */
function piecesOf(
  street: TownStreet,
  { points, groundsM, heightsM: wantedM }: StreetProfile,
  space: TrainSpace,
): { pieces: PlacedStreet[]; isBroken: boolean } {
  const isBridge = street.bridgeLayer !== undefined;
  const heightsM = wantedM.map((heightM, index) => Math.max(heightM, groundsM[index]!));
  const liftAt = (index: number): number => heightsM[index]! - groundsM[index]!;
  let isBroken = false;
  const areRaised = edgesOf(points, false).map((edge, index) => {
    const liftM = Math.max(liftAt(index), liftAt(index + 1));
    if (!isBridge && liftM <= 2 * LEAST_LIFT_M) return false;
    const endsM = heightsM.slice(index, index + 2);
    const lowM = isBridge ? Math.min(...endsM) - DECK_M : groundsM[index]! - DECK_M;
    const isFoul = space.near(meanPoint(edge), Math.hypot(halfOf(street), STEP_M / 2))
      .some((room) => room.level !== "tunnel" && fouls(room, lowM, Math.max(...endsM)));
    isBroken ||= isFoul && liftM > PARAPET_M;
    return !isFoul;
  });
  const pieces: PlacedStreet[] = [];
  let first = 0;
  for (const [index, isRaised] of areRaised.entries()) {
    if (areRaised[index + 1] === isRaised) continue;
    const line = points.slice(first, index + 2);
    pieces.push({
      ...street,
      line,
      heightsM: isRaised ? heightsM.slice(first, index + 2) : undefined,
    });
    first = index + 1;
  }
  return { pieces, isBroken };
}

export function raiseStreets(
  streets: readonly TownStreet[],
  space: TrainSpace,
  ground: NaturalGround,
  notes: Notes,
): PlacedStreet[] {
  const motorways = new PlanGrid<Edge>(64);
  const byEnd = new Map<string, [TownStreet, 0 | -1][]>();
  for (const street of streets) {
    if (street.isMotorway && street.bridgeLayer === undefined) {
      for (const edge of edgesOf(street.line, false)) motorways.add(edge, boxAround(edge));
    }
    for (const end of [0, -1] as const) {
      byEnd.set(endKey(street, end), [...byEnd.get(endKey(street, end)) ?? [], [street, end]]);
    }
  }
  const profiles = new Map<TownStreet, StreetProfile>();
  const waiting = streets.filter(({ bridgeLayer }) => bridgeLayer !== undefined);
  for (const street of waiting) {
    profiles.set(street, profileOf(street, ground));
    spanBridge(street, profiles.get(street)!, space, motorways);
  }
  for (const street of waiting) {
    const profile = profiles.get(street)!;
    ease(profile, GRADIENTS[street.kind]);
    for (const end of [0, -1] as const) {
      const heightM = profile.heightsM.at(end)!;
      if (heightM - profile.groundsM.at(end)! <= 2 * LEAST_LIFT_M) continue;
      for (const [next, nextEnd] of byEnd.get(endKey(street, end))!) {
        if (!profiles.has(next)) profiles.set(next, profileOf(next, ground));
        const { heightsM } = profiles.get(next)!;
        if (heightsM.at(nextEnd)! > heightM - 0.01) continue;
        heightsM[nextEnd === 0 ? 0 : heightsM.length - 1] = heightM;
        waiting.push(next);
      }
    }
  }
  const broken = new Set<string>();
  const placed = streets.flatMap((street) => {
    if (!profiles.has(street)) return street;
    const { pieces, isBroken } = piecesOf(street, profiles.get(street)!, space);
    if (isBroken) broken.add(street.name);
    return pieces;
  });
  for (const name of broken) {
    notes.changes.push(
      msg("Part of the street {name} is laid on the ground: raised, it would be in a train's way", {
        name,
      }),
    );
  }
  return placed;
}

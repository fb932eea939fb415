/** Where stairs can leave a platform. */
import { curveFrame, lerp, transformPoint } from "../../../../geometry/mod.ts";
import { apartM } from "../../maths/polyline.ts";
import { sweptM } from "../site/room.ts";
import type { NaturalGround } from "../../railway/laid_railway.ts";
import type { PlatformFace } from "../stations/platform_faces.ts";
import type { StationPlans } from "../stations/stations_xml.ts";
import { FRAME_M, PASSAGE_HEIGHT_M, type WayPoint } from "./footway_space.ts";

/** Where stairs begin, and the level unit vector that they follow. */
export interface StairFoot extends WayPoint {
  readonly face: PlatformFace;
  readonly eastward: number;
  readonly southward: number;
  readonly isAtEnd: boolean;
}

/** Stairs from a platform to a landing, which passages leave from. */
export interface Staircase {
  readonly foot: StairFoot;
  /** From its door to the wall beyond its landing. */
  readonly points: readonly WayPoint[];
  readonly landing: WayPoint;
  /** As so many metres of walking. */
  readonly costM: number;
}

/** Rise over run. */
export const STAIR_SLOPE = 0.55;
/** A passage's floor is this far above the platform's, so that the two do not flicker. */
const SILL_M = 0.02;
const DOOR_M = 1;
/** From the last step to the middle of the landing. */
const LANDING_M = 3;
/** From the rails to the floor of a landing that passages can leave, over the trains or under them. */
const OVER_M = 7;
const UNDER_M = { tunnel: 4, surface: 4, elevated: 5.5 };
/** In a whole hall, stairs stand this far from the rail. */
const HALL_STAIRS_M = { tunnel: 5.6, surface: 4.2, elevated: 4.2 };
/** Stairs in mid-platform leave this much of it for passing. */
const PASSING_M = 1.3;
const MOST_OVERHANG_M = 0.5;
const STAIRS_M = 16;
/** What makes one staircase less welcome than another, as so many metres of walking. */
const PENALTY_M = { midPlatform: 40, wrongWay: 25, outOfGround: 300 };

export function aheadOf(foot: StairFoot, aheadM: number, y: number): WayPoint {
  return { x: foot.x + aheadM * foot.eastward, y, z: foot.z + aheadM * foot.southward };
}

/**
 * Nothing where the platform is too narrow. `way` is 1 along the rail, and −1 against it. With an
 * `inwardShare` of 1 it stands as near to the edge as it may, and not at the back.
 */
export function stairFoot(
  face: PlatformFace,
  atM: number,
  way: number,
  widthM: number,
  { slices, halls }: StationPlans,
  inwardShare = 0,
): StairFoot | undefined {
  const { rail, hand, level, floorM } = face;
  const own = slices.get(face)!;
  const { section, edgeM, backM, across } = own.find(({ section }) => section.toM >= atM) ??
    own.at(-1)!;
  const isAtEnd = atM <= face.fromM || atM >= face.toM;
  const wantedM = across
    ? across.apartM / 2
    : halls.has(face)
    ? HALL_STAIRS_M[level]
    : backM - widthM / 2 - (level === "tunnel" ? 0.25 : 0.1);
  const leastM = isAtEnd ? sweptM(section) + FRAME_M + 0.05 : edgeM + PASSING_M;
  // At an end they may overhang the back of a narrow platform, if most of their door is on it.
  const usualM = isAtEnd && !across ? Math.max(wantedM, leastM + widthM / 2) : wantedM;
  const outM = lerp(usualM, Math.min(usualM, leastM + widthM / 2), inwardShare);
  const isOnFloor = across || outM + widthM / 2 - backM < MOST_OVERHANG_M;
  if (backM === edgeM || outM - widthM / 2 < leastM - 0.001 || !isOnFloor) return undefined;
  const placeAt = (alongM: number): WayPoint => {
    const [x, y, z] = transformPoint(curveFrame(rail.curve, alongM, true), [hand * outM, 0, 0]);
    return { x, y: y + floorM + SILL_M, z };
  };
  const door = placeAt(atM);
  const ahead = placeAt(atM + way * STAIRS_M / 2);
  const runM = apartM(door, ahead);
  return {
    ...door,
    face,
    isAtEnd,
    eastward: (ahead.x - door.x) / runM,
    southward: (ahead.z - door.z) / runM,
  };
}

/** From a door to the top or the bottom of its stairs. */
export function flightTo(foot: StairFoot, y: number): WayPoint[] {
  const runM = Math.abs(y - foot.y) / STAIR_SLOPE;
  return [aheadOf(foot, 0, foot.y), aheadOf(foot, DOOR_M, foot.y), aheadOf(foot, DOOR_M + runM, y)];
}

/** Those at its ends, which a whole hall has of its own, and two further in. */
export function stairFeet(
  face: PlatformFace,
  widthM: number,
  plans: StationPlans,
  inwardShare = 0,
): StairFoot[] {
  const { fromM, toM } = face;
  const inM = Math.min(STAIRS_M + 6, (toM - fromM) * 0.7);
  const places = [
    ...plans.halls.has(face) ? [] : [[fromM - 0.5, -1], [toM + 0.5, 1]] as const,
    ...plans.halls.has(face) || toM - fromM > 3 * STAIRS_M
      ? [[fromM + inM, -1], [toM - inM, 1]] as const
      : [],
  ];
  return places.flatMap(([atM, way]) =>
    stairFoot(face, atM, way, widthM, plans, inwardShare) ?? []
  );
}

/** One up and one down. Landings are at whole metres, so that those of one station are level with each other. */
export function staircasesFrom(
  foot: StairFoot,
  widthM: number,
  ground: NaturalGround,
): Staircase[] {
  const { level, floorM } = foot.face;
  const railM = foot.y - floorM;
  return [Math.ceil(railM + OVER_M), Math.floor(railM - UNDER_M[level])].map((y) => {
    const flight = flightTo(foot, y);
    const runM = apartM(foot, flight.at(-1)!) + LANDING_M;
    const landing = aheadOf(foot, runM, y);
    const isOutOfGround = level === "tunnel" &&
      y + PASSAGE_HEIGHT_M + 0.3 > ground.heightAtM(landing);
    const costM = runM + (foot.isAtEnd ? 0 : PENALTY_M.midPlatform) +
      (y > foot.y === (level === "elevated") ? PENALTY_M.wrongWay : 0) +
      (isOutOfGround ? PENALTY_M.outOfGround : 0);
    return {
      foot,
      points: [...flight, aheadOf(foot, runM + widthM / 2 + 0.05, y)],
      landing,
      costM,
    };
  });
}

/** Joins the floors of a complex to each other, the nearest first. */
import { curveFrame, transformPoint } from "../../../../geometry/mod.ts";
import { apartM } from "../../maths/polyline.ts";
import { footwayOf, handTowards } from "../site/site_section.ts";
import type { BuildingSite } from "../site/survey_site.ts";
import { fullBackM, isLow, type PlatformFace } from "../stations/platform_faces.ts";
import type { StationPlans } from "../stations/stations_xml.ts";
import { findLink } from "./find_link.ts";
import { Groups, type PlatformFloor } from "./floors.ts";
import { type FootwaySpace, PASSAGE_WIDTH_M, type WayPoint } from "./footway_space.ts";
import { type Staircase, staircasesFrom, stairFeet } from "./stairs.ts";

/** How one gets from one floor to another. */
export interface Connection {
  readonly floors: readonly [PlatformFloor, PlatformFloor];
  /** None where one walks along the street, or over the tracks. */
  readonly points?: readonly WayPoint[];
  /** None where it goes straight from one platform to the other. */
  readonly stairs?: readonly [Staircase, Staircase];
}

export interface JoinedComplex {
  readonly widthM: number;
  readonly connections: readonly Connection[];
  /** Its floors, in the groups that could be joined. */
  readonly groups: readonly (readonly PlatformFloor[])[];
}

export const NARROW_PASSAGE_M = 1.5;
/** At a low stop, people cross the tracks to a platform this near. */
const OVER_TRACKS_M = 120;
const LONGEST_WALK_M = 1000;
/** A passage between two halls stands this far out of each wall, and is this far above each floor. */
const PROUD_M = 0.3;
const SILL_M = 0.02;
const STEEPEST_RAMP = 1 / 12;
/** Stairs move towards a platform's edge where another track lies over or under its back. */
const INWARD_SHARES = [0, 0.5, 1];

function isWalkOnGround(one: PlatformFloor, other: PlatformFloor): boolean {
  const faces = [...one.faces, ...other.faces];
  if (faces.some(({ level }) => level !== "surface")) return false;
  return faces.every(({ isStreet }) => isStreet) ||
    (faces.every(isLow) && apartM(one, other) < OVER_TRACKS_M);
}

/** Straight through the walls of two halls that stand back to back. */
function crossPassage(
  one: PlatformFloor,
  other: PlatformFloor,
  { slices }: StationPlans,
): WayPoint[] | undefined {
  const isWall = (face: PlatformFace, index: number): boolean =>
    slices.get(face)!.some(({ section, back }) =>
      section.index === index && back === "wall" &&
      section.fromM > face.fromM && section.toM < face.toM
    );
  const found = one.faces.flatMap((face) =>
    face.sections.filter(({ index }) => isWall(face, index)).flatMap((section) =>
      section.neighbours.flatMap((beside) => {
        const facing = footwayOf(beside.section, handTowards(section, beside))
          ?.owner as PlatformFace;
        const isBehind = beside.isAlongside && face.hand * beside.rightM > 0;
        if (!isBehind || !other.faces.includes(facing) || !isWall(facing, beside.section.index)) {
          return [];
        }
        const frame = curveFrame(face.rail.curve, (section.fromM + section.toM) / 2, true);
        const nearM = fullBackM(face) - PROUD_M;
        const farM = Math.abs(beside.rightM) - fullBackM(facing) + PROUD_M;
        const riseM = beside.upM + facing.floorM - face.floorM;
        if (Math.abs(riseM) > STEEPEST_RAMP * (farM - nearM)) return [];
        return [[[nearM, 0], [farM, riseM]].map(([outM, upM]) => {
          const [x, y, z] = transformPoint(frame, [
            face.hand * outM!,
            face.floorM + SILL_M + upM!,
            0,
          ]);
          return { x, y, z };
        })];
      })
    )
  );
  return found[found.length >> 1];
}

export function joinFloors(
  floors: readonly PlatformFloor[],
  plans: StationPlans,
  { ground }: BuildingSite,
  space: FootwaySpace,
): JoinedComplex {
  function stairsOf({ faces }: PlatformFloor, widthM: number): Staircase[] {
    for (const inwardShare of INWARD_SHARES) {
      const clear = faces.flatMap((face) => stairFeet(face, widthM, plans, inwardShare))
        .flatMap((foot) => staircasesFrom(foot, widthM, ground))
        .filter(({ points }) => space.isClearOfTrack(points, widthM, new Set(faces)));
      if (clear.length > 0) return clear;
    }
    return [];
  }
  const stairsAt = (widthM: number): Map<PlatformFloor, Staircase[]> =>
    new Map(floors.map((floor) => [floor, stairsOf(floor, widthM)]));
  if (floors.length === 1) return { widthM: PASSAGE_WIDTH_M, connections: [], groups: [floors] };
  const wide = stairsAt(PASSAGE_WIDTH_M);
  const widthM = wide.values().every(({ length }) => length > 0)
    ? PASSAGE_WIDTH_M
    : NARROW_PASSAGE_M;
  const stairs = widthM === PASSAGE_WIDTH_M ? wide : stairsAt(widthM);
  const built = new Set<Staircase>();

  function connect(
    one: PlatformFloor,
    other: PlatformFloor,
  ): Omit<Connection, "floors"> | undefined {
    if (isWalkOnGround(one, other)) return {};
    const points = crossPassage(one, other, plans);
    const own = new Set([...one.faces, ...other.faces]);
    if (
      points && space.isClearOfTrack(points, widthM, own) && space.isClearOfWays(points, widthM)
    ) {
      return { points };
    }
    const link = findLink(stairs.get(one)!, stairs.get(other)!, widthM, space, built);
    return link && { points: link.points, stairs: [link.from, link.to] };
  }

  const heightOf = ({ faces }: PlatformFloor): number => faces[0]!.sections[0]!.y;
  const pairs = floors.flatMap((one, index) =>
    floors.slice(index + 1).map((other) => (
      { one, other, awayM: apartM(one, other) + 3 * Math.abs(heightOf(one) - heightOf(other)) }
    ))
  ).filter(({ awayM }) => awayM < LONGEST_WALK_M).sort((a, b) => a.awayM - b.awayM);
  const joined = new Groups<PlatformFloor>();
  const connections: Connection[] = [];
  for (const { one, other } of pairs) {
    const made = joined.of(one) !== joined.of(other) && connect(one, other);
    if (!made) continue;
    for (const each of made.stairs?.filter((each) => !built.has(each)) ?? []) {
      built.add(each);
      space.take(each.points, widthM);
    }
    if (made.points) space.take(made.points, widthM);
    joined.join(one, other);
    connections.push({ ...made, floors: [one, other] });
  }
  return { widthM, connections, groups: joined.among(floors) };
}

/** The stairs at the ends of a platform that lead to no other. */
import { apartM } from "../../maths/polyline.ts";
import { STREET_M } from "../line/ground_structures.ts";
import type { PlatformFace } from "../stations/platform_faces.ts";
import type { StationPlans } from "../stations/stations_xml.ts";
import type { PlatformFloor } from "./floors.ts";
import {
  type FootwaySpace,
  PASSAGE_HEIGHT_M,
  PASSAGE_WIDTH_M,
  type WayPoint,
} from "./footway_space.ts";
import { type JoinedComplex, NARROW_PASSAGE_M } from "./join_floors.ts";
import type { PassageWriter } from "./passage_writer.ts";
import { aheadOf, flightTo, STAIR_SLOPE, type StairFoot, stairFoot } from "./stairs.ts";

/** Stairs from a hall rise this far, or else go down, to a landing this long. */
const RISE_M = 4.8;
const LANDING_M = 3.5;
const BALLAST_M = -0.6;
/** From a platform no higher than this, a ramp leads to the ground. */
const MOST_RAMP_M = 0.6;
const RAMP_SLOPE = 1 / 9;
const HIGHEST_STAIRS_M = 25;

/** In order of preference. */
function waysFrom(foot: StairFoot, writer: PassageWriter): WayPoint[][] {
  const { level, floorM, isStreet } = foot.face;
  const onTo = (y: number, landingM: number): WayPoint[] => {
    const flight = flightTo(foot, y);
    return [...flight, aheadOf(foot, apartM(foot, flight.at(-1)!) + landingM, y)];
  };
  if (level === "tunnel") {
    return [onTo(foot.y + RISE_M, LANDING_M), onTo(foot.y - RISE_M, LANDING_M)].filter((way) =>
      way.at(-1)!.y + PASSAGE_HEIGHT_M < writer.groundM(way.at(-1)!)
    );
  }
  if (level === "surface") {
    const dropM = floorM - (isStreet ? STREET_M : BALLAST_M);
    const runM = dropM / (dropM <= MOST_RAMP_M ? RAMP_SLOPE : STAIR_SLOPE);
    return runM > 0.5
      ? [[aheadOf(foot, 0, foot.y - 0.03), aheadOf(foot, runM, foot.y - dropM)]]
      : [];
  }
  return toGround(foot.y, (y) => onTo(y, 1), writer);
}

/** Where stairs end depends on the ground there, which depends on where they end. */
function toGround(
  topM: number,
  wayTo: (y: number) => WayPoint[],
  writer: PassageWriter,
): WayPoint[][] {
  let y = topM - 1;
  for (let turn = 0; turn < 5; turn++) y = writer.groundM(wayTo(y).at(-1)!) + 0.1;
  return topM - y > 0.2 && topM - y < HIGHEST_STAIRS_M ? [wayTo(y)] : [];
}

/** A whole hall on a viaduct has no stairs that reach the ground, so some go on from a landing under it. */
export function buildWayDown(
  { connections, widthM }: JoinedComplex,
  { halls, looks }: StationPlans,
  space: FootwaySpace,
  writer: PassageWriter,
): void {
  for (const { foot, landing } of connections.flatMap(({ stairs }) => stairs ?? [])) {
    if (halls.get(foot.face) !== "elevated" || landing.y > foot.y) continue;
    const top = { ...foot, ...aheadOf({ ...foot, ...landing }, LANDING_M, landing.y) };
    const [points] = toGround(landing.y, (y) => {
      const runM = Math.abs(landing.y - y) / STAIR_SLOPE;
      return [landing, top, aheadOf(top, runM, y), aheadOf(top, runM + 1, y)];
    }, writer);
    if (!points || !space.isClearOfWays(points, widthM) || !space.isClearOfTrack(points, widthM)) {
      continue;
    }
    const style = { widthM, paint: looks.paintOf(foot.face) };
    space.take(points, widthM);
    writer.passage(points, style);
    writer.sign(top, points.at(-1)!, "↓ Way out", style);
    writer.doorway(points.at(-1)!, top, foot.face.site.name, style);
    return;
  }
}

export function buildWaysOut(
  { faces }: PlatformFloor,
  plans: StationPlans,
  space: FootwaySpace,
  writer: PassageWriter,
): void {
  const own = new Set(faces);
  function build(face: PlatformFace, way: number, widthM: number): boolean {
    const { level, whole } = face;
    const span = level === "surface" ? whole : { fromM: face.fromM - 0.5, toM: face.toM + 0.5 };
    const foot = stairFoot(face, way < 0 ? span.fromM : span.toM, way, widthM, plans);
    const points = foot &&
      waysFrom(foot, writer).find((tried) =>
        space.isClearOfWays(tried, widthM) && space.isClearOfTrack(tried, widthM, own)
      );
    if (!points) return false;
    space.take(points, widthM);
    const style = { widthM, paint: plans.looks.paintOf(face) };
    if (level === "surface") writer.passage(points, { ...style, look: "steps" });
    else {
      writer.passage(points, { ...style, isShut: level === "tunnel" });
      const arrow = points.at(-1)!.y > foot.y ? "↑" : "↓";
      writer.doorway(points[0]!, points[1]!, `${arrow} Way out`, style);
    }
    if (level === "tunnel") writer.shutDoors(points.at(-1)!, points.at(-2)!, style);
    if (level === "elevated") writer.doorway(points.at(-1)!, points.at(-2)!, face.site.name, style);
    return true;
  }
  for (const face of faces.filter((face) => !plans.halls.has(face))) {
    for (const way of [-1, 1]) {
      [PASSAGE_WIDTH_M, NARROW_PASSAGE_M].some((widthM) => build(face, way, widthM));
    }
  }
}

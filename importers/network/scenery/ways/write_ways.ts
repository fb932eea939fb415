/** The stairs, subways and footbridges of all the stations. */
import { msg, quoted } from "../../../../packs/mod.ts";
import { comment } from "../../../writing/xml.ts";
import { apartM } from "../../maths/polyline.ts";
import type { Brief } from "../../survey/brief.ts";
import type { PieceBook } from "../site/piece_book.ts";
import type { BuildingSite } from "../site/survey_site.ts";
import { BEYOND_HALL_M, type PlatformFace } from "../stations/platform_faces.ts";
import type { StationPlans } from "../stations/stations_xml.ts";
import { APPROACH_M } from "../stations/whole_halls.ts";
import { complexesOf, type PlatformFloor } from "./floors.ts";
import { between, FootwaySpace } from "./footway_space.ts";
import { type JoinedComplex, joinFloors } from "./join_floors.ts";
import { PassageWriter } from "./passage_writer.ts";
import { aheadOf, type Staircase, stairFoot } from "./stairs.ts";
import { floorsBeyond, signTo } from "./way_signs.ts";
import { buildWayDown, buildWaysOut } from "./ways_out.ts";

/** A sign hangs this far from the middle of a landing. */
const SIGN_M = 2.2;
/** A whole hall's own stairs climb or fall this far, within this width. */
const HALL_STAIRS = { riseM: 5, fallM: 2.5, widthM: 5 };

/** Passages keep away from the stairs that a whole hall has at its ends. */
function takeHallStairs(face: PlatformFace, plans: StationPlans, space: FootwaySpace): void {
  for (const [atM, way] of [[face.fromM, -1], [face.toM, 1]] as const) {
    const foot = stairFoot(face, atM, way, 0, plans);
    if (!foot) continue;
    const riseM = face.level === "tunnel" ? HALL_STAIRS.riseM : -HALL_STAIRS.fallM;
    const wall = aheadOf(foot, BEYOND_HALL_M, foot.y + 0.01);
    space.take([wall, aheadOf(foot, APPROACH_M, foot.y + riseM)], HALL_STAIRS.widthM);
  }
}

function writeConnections(
  { widthM, connections }: JoinedComplex,
  { looks }: StationPlans,
  writer: PassageWriter,
): void {
  const reached = new Map<Staircase, { floor: PlatformFloor; beyond: PlatformFloor[] }>();
  const styleOf = (floor: PlatformFloor): { widthM: number; paint: string } => (
    { widthM, paint: looks.paintOf(floor.faces[0]!) }
  );
  for (const connection of connections) {
    connection.stairs?.forEach((stairs, end) => {
      const floor = connection.floors[end]!;
      const beyond = floorsBeyond(connection, floor, connections);
      reached.set(stairs, { floor, beyond: [...reached.get(stairs)?.beyond ?? [], ...beyond] });
    });
  }
  for (const [{ points, foot, landing }, { floor, beyond }] of reached) {
    const isDown = landing.y < foot.y;
    const look = isDown && foot.face.level !== "elevated" ? "stairwell" : undefined;
    writer.passage(points, { ...styleOf(floor), look, isShut: true });
    writer.doorway(foot, landing, `${isDown ? "↓" : "↑"} ${signTo(beyond, floor)}`, styleOf(floor));
  }
  for (const connection of connections) {
    const { points, floors, stairs } = connection;
    if (!points) continue;
    writer.passage(points, styleOf(floors[0]));
    [points, points.toReversed()].forEach(([start, next], end) => {
      const floor = floors[end]!;
      const text = signTo(floorsBeyond(connection, floor, connections), floor);
      const place = between(start!, next!, Math.min(0.4, SIGN_M / apartM(start!, next!)));
      if (stairs) writer.sign(place, next!, text, styleOf(floor));
      else writer.doorway(start!, next!, text, styleOf(floor));
    });
  }
}

export function writeWays(
  { survey, notes }: Brief,
  site: BuildingSite,
  plans: StationPlans,
  book: PieceBook,
): PassageWriter {
  const space = new FootwaySpace(site);
  const writer = new PassageWriter(site, book);
  for (const face of plans.halls.keys()) takeHallStairs(face, plans, space);
  const complexes = complexesOf(plans, survey)
    .map((floors) => ({ floors, joined: joinFloors(floors, plans, site, space) }));
  for (const { floors, joined } of complexes) {
    const names = new Set(floors.flatMap(({ faces }) => faces.map(({ site }) => site.name)));
    writer.xml.push("", comment([...names].join(", ")));
    writeConnections(joined, plans, writer);
    for (const floor of floors) buildWaysOut(floor, plans, space, writer);
    buildWayDown(joined, plans, space, writer);
    const [first, ...apart] = joined.groups.map(([floor]) => floor!.faces[0]!);
    for (const { site, rail } of apart) {
      notes.warnings.push(msg(
        "There is no room for a way on foot from {station} on the rail {rail} to {other}",
        { station: quoted(site.name), rail: quoted(rail.name), other: quoted(first!.site.name) },
      ));
    }
  }
  return writer;
}

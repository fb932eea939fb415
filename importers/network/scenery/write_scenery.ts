/** Dresses a railway from its kit: its tunnels and viaducts, its stations, and the ways between them. */
import { curveFrame, transformPoint } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { comment, libraryFile, mapFile } from "../../writing/xml.ts";
import type { LineTrains } from "../layout/line_train.ts";
import type { PlanPoint } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import { PieceBook } from "./site/piece_book.ts";
import { equipmentXml, speedBoardsXml } from "./line/equipment_xml.ts";
import { lineXml } from "./line/line_xml.ts";
import { surveySite } from "./site/survey_site.ts";
import { BEYOND_HALL_M, type PlatformFace, platformFaces } from "./stations/platform_faces.ts";
import { platformSlices } from "./stations/platform_slices.ts";
import { reportNarrowPlatforms } from "./stations/report_narrow_platforms.ts";
import { StationLooks } from "./stations/station_looks.ts";
import { type StationPlans, stationsXml } from "./stations/stations_xml.ts";
import { APPROACH_M, wholeHalls } from "./stations/whole_halls.ts";
import { writeWays } from "./ways/write_ways.ts";

export interface WrittenScenery {
  readonly files: WrittenFiles;
  /** The outlines of the stations and stairs that stand above the ground. */
  readonly keepClear: readonly (readonly PlanPoint[])[];
}

const OUTLINE_STEP_M = 15;
/** A whole hall in the open reaches this far from its rail. */
const HALL_BACK_M = 8.5;

function outlineOf(face: PlatformFace, { slices, halls }: StationPlans): PlanPoint[] {
  const { rail, hand } = face;
  const beyondM = halls.has(face) ? (BEYOND_HALL_M + APPROACH_M) / 2 : 0;
  const fromM = face.whole.fromM - beyondM;
  const lengthM = face.whole.toM + beyondM - fromM;
  const backM = Math.max(
    halls.has(face) ? HALL_BACK_M : 0,
    ...slices.get(face)!.map((it) => it.backM),
  );
  const count = Math.ceil(lengthM / OUTLINE_STEP_M);
  const lineAt = (outM: number): PlanPoint[] =>
    Array.from({ length: count + 1 }, (_, step) => {
      const frame = curveFrame(rail.curve, fromM + (lengthM * step) / count, true);
      const [x, , z] = transformPoint(frame, [hand * outM, 0, 0]);
      return { x, z };
    });
  return [...lineAt(0), ...lineAt(backM).reverse()];
}

export function writeScenery(brief: Brief, laid: LaidRailway, trains: LineTrains): WrittenScenery {
  const site = surveySite(laid, trains);
  const rails = [...site.rails.values()];
  const book = new PieceBook(brief.kit);
  const faces = platformFaces(laid.layout, site.rails, trains);
  const plans: StationPlans = {
    faces,
    slices: platformSlices(faces),
    halls: wholeHalls(faces, brief.kit),
    looks: new StationLooks(book),
  };
  reportNarrowPlatforms(plans.slices, brief.notes);
  // The stations come first, since the line is built wherever they are not.
  const stations = stationsXml(plans, book);
  const line = [
    comment("What carries or lines several tracks is laid along one of them."),
    ...lineXml(rails, book),
    "",
    ...rails.flatMap((rail) => equipmentXml(rail, book)),
    speedBoardsXml(rails, book),
  ];
  const ways = writeWays(brief, site, plans, book);
  brief.notes.guessed.push(
    msg(
      "The look of the stations, tunnels and viaducts, and the stairs and passages between platforms",
    ),
  );
  const inTheOpen = faces.filter(({ level }) => level !== "tunnel");
  return {
    files: new Map([
      ["scenery/line.xml", mapFile(line)],
      ["scenery/platforms.xml", mapFile(stations)],
      ["scenery/passages.xml", mapFile(ways.xml)],
      ["scenery/structures.xml", libraryFile(book.definitions)],
    ]),
    keepClear: [...inTheOpen.map((face) => outlineOf(face, plans)), ...ways.outlines],
  };
}

/** The rooms round the platforms under the ground. */
import { tag } from "../../../writing/xml.ts";
import { along, fitted, type PieceBook } from "../site/piece_book.ts";
import { headroomOf } from "../line/cross_section.ts";
import { isFree, sweptM } from "../site/room.ts";
import { roundedUp, runsOf, spansOf, within } from "../site/runs.ts";
import {
  footwayOf,
  type Hand,
  HANDS,
  handTowards,
  markBuilt,
  sectionsIn,
  type SiteSection,
  type SiteSpan,
} from "../site/site_section.ts";
import type { PlatformFace } from "./platform_faces.ts";
import type { StationLooks } from "./station_looks.ts";

/** A shell reaches this far from its rail, on the side of the track and on that of the platform. */
const TRACK_WALL_M = 2.8;
const BACK_WALL_M = 7.5;
const ROOF_M = 7;
/** What hangs on the track's wall is this far from the rail. */
const CLEAR_M = 2.4;
const COLUMN_M = 0.32;
const SHORTEST_ROW_M = 8;
/** Tracks that are further apart than this have a wall between them. */
const MOST_AISLE_M = 5.4;

/** Halfway to a track alongside, where a row of columns has room. The earlier of two halls has it. */
function aisleM(section: SiteSection, hand: Hand): number | undefined {
  const beside = section.neighbours.find(({ rightM, upM, isAlongside }) =>
    isAlongside && Math.abs(upM) < 0.5 && hand * rightM > 0 && hand * rightM < MOST_AISLE_M
  );
  if (!beside || footwayOf(section, hand)) return undefined;
  const other = beside.section;
  if (footwayOf(other, handTowards(section, beside))) return undefined;
  if ((other.left ?? other.right) && other.rail.order < section.rail.order) return undefined;
  const atM = Math.round(beside.rightM * 5) / 10;
  const fits = Math.abs(atM) - COLUMN_M / 2 > sweptM(section) &&
    isFree(section.neighbours, atM - COLUMN_M / 2, atM + COLUMN_M / 2, [-0.5, ROOF_M]);
  return fits ? atM : undefined;
}

/** One shell takes in all the faces of a rail that overlap. */
function shellOf(
  faces: readonly PlatformFace[],
  book: PieceBook,
  looks: StationLooks,
): string[] {
  const face = faces[0]!;
  const { rail, hand } = face;
  const span: SiteSpan = {
    fromM: face.whole.fromM,
    toM: Math.max(...faces.map(({ whole }) => whole.toM)),
  };
  const sections = sectionsIn(rail, span);
  markBuilt(rail, span);

  const spareM = roundedUp(Math.max(0, ...sections.map((it) => it.reachM - CLEAR_M)), 0.25);
  const wallM = faces.some((other) => other.hand !== hand) ? BACK_WALL_M : TRACK_WALL_M + spareM;
  const widen = (wallM + BACK_WALL_M) / (TRACK_WALL_M + BACK_WALL_M);
  const heighten = headroomOf(sections[0]!);
  const isInWay = sections.some(({ neighbours }) => {
    const inTheOpen = neighbours.filter(({ section }) => section.level !== "tunnel");
    return !isFree(inTheOpen, -BACK_WALL_M, BACK_WALL_M, [-0.5, ROOF_M * heighten]);
  });
  const { scenery, paint } = looks.of(face, "shell");
  const fitting = { hand, widen, heighten, outM: BACK_WALL_M * (1 - widen) };
  const use = book.define("scenery", "hall", {}, [
    paint,
    fitted(scenery, fitting, { gaps: isInWay || undefined }),
  ]);
  const columns = HANDS.flatMap((side) => {
    const aisles = sections.map((section) => aisleM(section, side));
    const rows = spansOf(sections, aisles).filter(({ fromM, toM }) => toM - fromM > SHORTEST_ROW_M);
    return rows.map((row) =>
      book.piece("hall-columns", { outM: row.value, heighten }, along(rail, within(row, span)))
    );
  });
  return [tag("scenery", { use, ...along(rail, span) }), ...columns];
}

/** By the first face of each. */
export function shellsXml(
  faces: readonly PlatformFace[],
  book: PieceBook,
  looks: StationLooks,
): Map<PlatformFace, string[]> {
  const sorted = faces.filter(({ level }) => level === "tunnel")
    .sort((a, b) => a.rail.order - b.rail.order || a.whole.fromM - b.whole.fromM);
  let reachedM = 0;
  const runs = runsOf(sorted, (first, next) => {
    const joins = first.rail === next.rail &&
      next.whole.fromM < Math.max(reachedM, first.whole.toM);
    reachedM = joins ? Math.max(reachedM, next.whole.toM) : 0;
    return joins;
  });
  return new Map(runs.map(({ value, first, end }) => [
    value,
    shellOf(sorted.slice(first, end), book, looks),
  ]));
}

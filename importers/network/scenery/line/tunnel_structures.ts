/** Tubes and boxes. Where two run into each other the engine opens them, which makes a junction's cavern. */
import { fitted, type PieceBook } from "../site/piece_book.ts";
import { isFree, nearestM } from "../site/room.ts";
import { lasting, roundedUp } from "../site/runs.ts";
import { HANDS, type SiteSection } from "../site/site_section.ts";
import {
  aislesM,
  edgeM,
  type FormationSection,
  hasPlatform,
  headroomOf,
  kitPairOf,
  roomBesideM,
  type Structure,
} from "./cross_section.ts";
import type { SharedFormation } from "./find_formations.ts";

const WALL_M = 2.61;
const ROOF_M = 4.61;
const PORTAL_TOP_M = 6.7;
const WING_M = 11.8;
const COLUMN_M = 0.36;
/** A tube's walkway is this far from its rail. */
const TUBE_CLEAR_M = 1.58;
const MOST_TUBE_WIDENING = 1.25;
/** A tube needs no other track within this, and this much earth over its rails. */
const TUBE_APART_M = 6.5;
const TUBE_COVER_M = 6.5;
const FEWEST_SECTIONS = 8;
/** What the kit's tunnels put at their own ends needs more room than there may be, so they stop short. */
const END_SECTIONS = 2;

function isNearEnd({ rail, index }: SiteSection): boolean {
  for (let step = -END_SECTIONS; step <= END_SECTIONS; step++) {
    if (rail.sections[index + step]?.level !== "tunnel") return true;
  }
  return false;
}

function isApart({ others, leftM, rightM }: FormationSection): boolean {
  return others.every((other) =>
    Math.abs(other.upM) > TUBE_APART_M || nearestM(other, 1) > rightM + TUBE_APART_M ||
    nearestM(other, -1) > leftM + TUBE_APART_M
  );
}

function portalOf(cross: FormationSection, book: PieceBook, heighten: number): string[] {
  const { others, leftM, rightM } = cross;
  const topM = PORTAL_TOP_M * heighten;
  const hasHead = isFree(others, -leftM - WALL_M, rightM + WALL_M, [ROOF_M - 0.1, topM]);
  return [
    ...hasHead ? [book.span("portal-span", -leftM - WALL_M, rightM + WALL_M, { heighten })] : [],
    ...HANDS.flatMap((hand) => {
      const roomM = roomBesideM(cross, hand, [-1.7 * heighten, topM]);
      // The wing starts at the wall, however short it is.
      const widen = Math.min(1, Math.floor(5 * (roomM - WALL_M) / (WING_M - WALL_M)) / 5);
      const outM = edgeM(cross, hand) + WALL_M * (1 - widen);
      return widen > 0 ? book.piece("portal-wing", { hand, outM, widen, heighten }) : [];
    }),
  ];
}

function boxOf(cross: FormationSection, aisles: readonly number[], book: PieceBook): Structure {
  const { section, others, leftM, rightM } = cross;
  const heighten = headroomOf(section);
  const inTheOpen = others.filter((other) => other.section.level !== "tunnel");
  const isInWay = !isFree(inTheOpen, -leftM - WALL_M, rightM + WALL_M, [-0.5, ROOF_M * heighten]);
  const more = { gaps: isInWay || undefined };
  const widen = leftM + rightM + 2 * WALL_M;
  return {
    kind: "box",
    parts: [
      book.piece("lining-span", { outM: -leftM - WALL_M, widen, heighten }, more),
      ...HANDS.map((hand) =>
        book.piece("lining-side", { hand, outM: edgeM(cross, hand), heighten }, more)
      ),
      ...aisles.map((outM) => book.piece("columns", { outM, heighten })),
      ...isNearEnd(section) ? portalOf(cross, book, heighten) : [],
    ],
  };
}

export function tunnelStructures(
  formation: SharedFormation,
  crosses: readonly FormationSection[],
  book: PieceBook,
): Structure[] {
  const { structures, trackSpacing } = book.kit;
  const where = (test: (cross: FormationSection, index: number) => boolean): boolean[] =>
    lasting(crosses.map(test), FEWEST_SECTIONS);
  const isPlain = crosses.map((cross) => isApart(cross) && !isNearEnd(cross.section));
  const { gauge } = crosses[0]!.section.rail;
  const widen = Math.max(1, roundedUp((gauge.halfWidthM + 0.15) / TUBE_CLEAR_M, 0.05));
  const heighten = headroomOf(crosses[0]!.section);
  const isTube = where(({ section, members }, index) =>
    isPlain[index]! && members.length === 0 && widen <= MOST_TUBE_WIDENING &&
    section.reachM < TUBE_CLEAR_M * widen && section.overGroundM < -TUBE_COVER_M
  );
  const pairs = crosses.map((cross) => kitPairOf(cross, trackSpacing));
  const aisles = crosses.map((cross) =>
    hasPlatform(cross)
      ? []
      : aislesM(formation, cross, COLUMN_M).filter((atM) =>
        isFree(cross.others, atM - COLUMN_M, atM + COLUMN_M, [-0.5, ROOF_M])
      )
  );
  const isKitBox = where((_, index) =>
    isPlain[index]! && pairs[index] !== undefined && aisles[index]!.length > 0
  );
  const ends = book.piece("tunnel-ends");
  const tube = { kind: "tube", parts: [fitted(structures.tube, { widen, heighten }), ends] };
  // The kit's double structures have their second track on the left.
  const doubles = HANDS.map((hand) => (
    { kind: "double-box", parts: [fitted(structures.box, { hand, heighten }), ends] }
  ));
  return crosses.map((cross, index) => {
    if (isTube[index]) return tube;
    if (isKitBox[index]) return doubles[pairs[index]! < 0 ? 0 : 1]!;
    return boxOf(cross, aisles[index]!, book);
  });
}

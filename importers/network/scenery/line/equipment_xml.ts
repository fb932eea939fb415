/** What each track has of its own: conductor rail or wire, ballast, and a yard's lamps. */
import { tag } from "../../../writing/xml.ts";
import { along, fitted, type PieceBook } from "../site/piece_book.ts";
import { isFree, roomM, sweptM } from "../site/room.ts";
import { lasting, roundedUp, spansOf, spread } from "../site/runs.ts";
import type { Hand, SiteRail, SiteSection, SiteSpan } from "../site/site_section.ts";
import { headroomOf } from "./cross_section.ts";

const WIRE_M = 5.3;
const CATENARY_M = 6.4;
const TUNNEL_WIRE_M = 4.2;
const MAST_M = 3.25;
const MAST_HALF_M = 0.3;
/** A mast has this much room beyond it, or stands on the other side if that has more. */
const MAST_ROOM_M = 8;
const MAST_TOP_M = 7.9;
/** A street's pole has a lamp that reaches this far out. */
const POLE_LAMP_M = 4.3;
const YARD_LAMP_M = 2.9;
const FEWEST_SECTIONS = 6;

/** Away from the platform, and on the left elsewhere. */
function conductorSpans({ sections }: SiteRail): (SiteSpan & { value: Hand })[] {
  const isMoved = spread(
    sections.map(({ left, right }) => Number(left !== undefined && !right)),
    1,
  );
  return spansOf(sections, isMoved.map((moved): Hand => moved ? -1 : 1));
}

function mastRoomM(section: SiteSection, hand: Hand): number {
  const { neighbours, level, isStreet } = section;
  const farM = hand * (MAST_M + MAST_HALF_M);
  const armM = hand * (isStreet ? POLE_LAMP_M : MAST_M + MAST_HALF_M);
  const fits = level !== "tunnel" && sweptM(section) < MAST_M - MAST_HALF_M &&
    isFree(neighbours, farM - MAST_HALF_M * (1 + hand), farM + MAST_HALF_M * (1 - hand), [
      -0.9,
      WIRE_M,
    ]) &&
    isFree(neighbours, Math.min(-0.4, armM), Math.max(0.4, armM), [WIRE_M - 0.2, MAST_TOP_M]);
  return fits ? Math.min(MAST_ROOM_M, roomM(section, hand, [-0.9, WIRE_M])) : 0;
}

/** For each section, the hand that its masts are on. A platform has them only if the other side cannot. */
function mastHands({ sections }: SiteRail): (Hand | undefined)[] {
  const rightM = sections.map((section) => mastRoomM(section, 1));
  const leftM = sections.map((section) => mastRoomM(section, -1));
  const prefersLeft = lasting(
    sections.map(({ left, right }, index) =>
      leftM[index]! > 0 && (leftM[index]! > rightM[index]! + 0.5 ||
        (right !== undefined && !left && leftM[index] === MAST_ROOM_M))
    ),
    FEWEST_SECTIONS,
  );
  return sections.map((_, index) => prefersLeft[index] ? -1 : rightM[index]! > 0 ? 1 : undefined);
}

function wireXml(rail: SiteRail, book: PieceBook): string[] {
  const { sections } = rail;
  const tunnelLiftM = roundedUp(TUNNEL_WIRE_M * (headroomOf(sections[0]!) - 1), 0.01);
  const wires = sections.map(({ level, isStreet, neighbours }) => {
    const isCovered = level === "tunnel";
    const lowM = isCovered ? TUNNEL_WIRE_M + tunnelLiftM : WIRE_M;
    const above = neighbours.filter(({ upM }) => upM > 0.02);
    const inWay = above.filter(({ upM, section }) => upM + section.rail.gauge.heightM + 0.5 > lowM);
    if (!isFree(inWay, -0.6, 0.6, [lowM, CATENARY_M + tunnelLiftM])) return undefined;
    return isCovered ? "tunnel-wire" : isStreet ? "trolley-wire" : "wire";
  });
  const hands = mastHands(rail);
  const masts = sections.map(({ isStreet }, index) => {
    const hand = hands[index];
    return hand && `${isStreet ? "poles" : "masts"} ${hand}`;
  });
  return [
    ...spansOf(sections, wires).map((span) => {
      const liftM = span.value === "tunnel-wire" ? tunnelLiftM : 0;
      return book.piece(span.value, { liftM }, along(rail, span));
    }),
    ...spansOf(sections, masts).map((span) => {
      const hand = span.value.endsWith("-1") ? -1 : 1;
      const piece = span.value.startsWith("poles") ? "poles" : "masts";
      return book.piece(piece, { hand }, along(rail, span));
    }),
  ];
}

function yardLampsXml(rail: SiteRail, book: PieceBook): string[] {
  const hasRoom = rail.sections.map((section) =>
    section.level === "surface" && !section.isStreet && sweptM(section) < YARD_LAMP_M - 0.1 &&
    isFree(section.neighbours, YARD_LAMP_M - 0.2, YARD_LAMP_M + 0.2, [-0.7, 5.5]) &&
    isFree(section.neighbours, YARD_LAMP_M - 1, YARD_LAMP_M + 0.2, [5.5, 6.2])
  );
  return spansOf(rail.sections, lasting(hasRoom, FEWEST_SECTIONS))
    .map((span) => book.piece("yard-lamps", { outM: YARD_LAMP_M }, along(rail, span)));
}

export function equipmentXml(rail: SiteRail, book: PieceBook): string[] {
  const { sections, gauge: { collections }, levels, track } = rail;
  const { electrification, ballast } = book.kit.structures;
  const isOnSlab = levels.some(({ level }) => level !== "surface");
  const isBallasted = sections.map(({ level, isStreet, neighbours }) =>
    isOnSlab && level === "surface" && !isStreet &&
    isFree(neighbours.filter(({ upM }) => upM < -0.4), -2.7, 2.7, [-0.7, 0])
  );
  return [
    ...spansOf(sections, isBallasted).map((span) =>
      fitted(ballast, { liftM: -0.003 * (rail.order % 4) }, along(rail, span))
    ),
    ...collections.has("rail")
      ? conductorSpans(rail).map((span) =>
        fitted(electrification, { hand: span.value }, along(rail, span))
      )
      : [],
    ...collections.has("wire") ? wireXml(rail, book) : [],
    ...track.use === "yard" ? yardLampsXml(rail, book) : [],
  ];
}

export function speedBoardsXml(rails: readonly SiteRail[], { kit }: PieceBook): string {
  const clear = rails.reduce((most, { gauge }) => Math.max(most, gauge.halfWidthM), 0) + 0.1;
  return tag("speed-boards", { clear }, [tag("model", { use: kit.structures.speedBoard })]);
}

/**
 * Draws a depot's rails, as the alignments that an author would have written. The *lead* runs from
 * the line to the fan. There a *ladder* turns off to one side or to each, and every road leaves a
 * ladder by a curve that brings it parallel to the lead again.
 */
import { cos, sin } from "../../../geometry/mod.ts";
import { locationOf } from "../../diagnostics/problems.ts";
import type { Element } from "../../schema/schema.ts";
import { reverseTurnRad } from "../track/lay_beside.ts";

type Alignment = Element<"alignment">;
type Piece = Alignment["pieces"][number];
type Hand = "left" | "right";

/** What is settled about a depot before it is drawn. */
export interface YardSite {
  readonly written: Element<"depot">;
  readonly start: Element<"start">;
  readonly isAtEnd: boolean;
  readonly side: Hand | "both";
  readonly roadCount: number;
  readonly roadM: number;
  readonly leadM: number;
}

export interface Yard extends YardSite {
  readonly lead: Alignment;
  /** Where the lead's straight begins. It ends with the rail. */
  readonly straightFromM: number;
  /** From the left: the way from the fan to each road, and the road itself. */
  readonly approaches: readonly Alignment[];
  readonly roads: readonly Alignment[];
}

/** From the line to the lead: room for a wash, and for the line's own masts and signals. */
const LEAD_OFFSET_M = 8;
/** That of a `<turnout>`. */
const LINE_SWITCH_RADIUS_M = 190;
/** The lead comes to the level within this. */
const LEVELLING_M = 25;
/** Every road has this much straight before it, so that its signal stands clear of the curves. */
const BEFORE_ROAD_M = 4;

function otherHand(hand: Hand): Hand {
  return hand === "left" ? "right" : "left";
}

function lengthOfM(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { length }) => sum + length, 0);
}

function straight({ written }: YardSite, length: number): Piece {
  return { ...locationOf(written), element: "straight", length, cant: undefined };
}

function curve({ written }: YardSite, turn: Hand, radius: number, angleRad: number): Piece {
  const length = radius * angleRad;
  return { ...locationOf(written), element: "curve", turn, radius, length, cant: undefined };
}

/** A rail that leaves another at `atM`, or at its end. */
function branch(name: string, from: Alignment, pieces: Piece[], atM?: number): Alignment {
  const start = {
    ...from.start!,
    x: undefined,
    y: undefined,
    z: undefined,
    heading: undefined,
    permille: undefined,
    rail: from.name,
    at: atM ?? lengthOfM(from.pieces),
    direction: "forward",
  } as const;
  return { ...from, name, start, pieces, grades: [] };
}

function drawLead(site: YardSite): Pick<Yard, "lead" | "straightFromM"> {
  const { written, start, isAtEnd, side, leadM } = site;
  const outwards = side === "left" ? "left" : "right";
  const radiusM = isAtEnd ? written.radius : Math.max(written.radius, LINE_SWITCH_RADIUS_M);
  const outRad = Math.max(written.angle, isAtEnd ? 0 : reverseTurnRad(LEAD_OFFSET_M, radiusM));
  const curves = [
    curve(site, outwards, radiusM, outRad),
    curve(site, otherHand(outwards), radiusM, outRad - written.angle),
  ].filter(({ length }) => length > 0);
  const place = locationOf(written);
  // Beside the line it keeps the line's gradient until the two have parted.
  const levelsAtM = isAtEnd ? 0 : radiusM * reverseTurnRad(LEAD_OFFSET_M, radiusM);
  const lead: Alignment = {
    ...place,
    element: "alignment",
    name: `${written.name} lead`,
    oneWay: undefined,
    start,
    pieces: [...curves, straight(site, leadM)],
    grades: [{ ...place, element: "grade", at: levelsAtM, permille: 0, length: LEVELLING_M }],
    end: undefined,
  };
  return { lead, straightFromM: lengthOfM(curves) };
}

export function drawYard(site: YardSite): Yard {
  const { written: { name, spacing, radius }, side, roadCount, roadM } = site;
  const { lead, straightFromM } = drawLead(site);
  // At this angle a ladder's first curve and a road's own make up exactly one spacing.
  const angleRad = reverseTurnRad(spacing, radius);
  const curveM = radius * angleRad;
  const pitchM = spacing / sin(angleRad);
  const leftCount = side === "both" ? (roadCount - 1) >> 1 : side === "left" ? roadCount - 1 : 0;
  const ladders = [
    { hand: "right", count: roadCount - 1 - leftCount, step: 1, startM: 0 },
    { hand: "left", count: leftCount, step: -1, startM: side === "both" ? pitchM : 0 },
  ] as const;
  /** How far beyond the lead the curves to a ladder's `nth` road end. */
  const reachM = (startM: number, nth: number): number =>
    nth === 0 ? 0 : startM + 2 * radius * sin(angleRad) + (nth - 1) * pitchM * cos(angleRad);
  const fanM = BEFORE_ROAD_M +
    Math.max(...ladders.map(({ startM, count }) => reachM(startM, count)));
  const approachName = (index: number): string => `${name} to ${index + 1}`;

  const middle = branch(approachName(leftCount), lead, [straight(site, fanM)]);
  const approaches: Alignment[] = [];
  approaches[leftCount] = middle;
  for (const { hand, count, step, startM } of ladders.filter(({ count }) => count > 0)) {
    const intoRoad = (nth: number): Piece[] => [
      curve(site, otherHand(hand), radius, angleRad),
      straight(site, fanM - reachM(startM, nth)),
    ];
    const outermost = leftCount + step * count;
    const ladder = branch(approachName(outermost), middle, [
      curve(site, hand, radius, angleRad),
      straight(site, (count - 1) * pitchM),
      ...intoRoad(count),
    ], startM);
    approaches[outermost] = ladder;
    for (let nth = 1; nth < count; nth++) {
      const index = leftCount + step * nth;
      const switchM = curveM + (nth - 1) * pitchM;
      approaches[index] = branch(approachName(index), ladder, intoRoad(nth), switchM);
    }
  }
  const roads = approaches.map((approach, index) =>
    branch(`${name} ${index + 1}`, approach, [straight(site, roadM)])
  );
  return { ...site, lead, straightFromM, approaches, roads };
}

export function railsOfYard({ lead, approaches, roads }: Yard): Alignment[] {
  return [lead, ...approaches, ...roads];
}

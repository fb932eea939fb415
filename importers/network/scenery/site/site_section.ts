/**
 * The railway as its builders see it. Each rail is cut into *sections* about 5 m long, and each
 * section knows its *neighbours*: the other tracks that pass it, to either side, above or below.
 */
import type { Level } from "../../../../packs/mod.ts";
import type { PlanPoint } from "../../maths/polyline.ts";
import type { LaidRail } from "../../railway/laid_railway.ts";
import type { LoadingGauge } from "./loading_gauges.ts";

/** 1 for the right of a rail as it is drawn, and −1 for its left. */
export type Hand = 1 | -1;

const SHORTEST_M = 0.03;

export const HANDS: readonly Hand[] = [1, -1];

/** In metres along a rail. */
export interface SiteSpan {
  readonly fromM: number;
  readonly toM: number;
}

export interface SiteRail extends LaidRail {
  readonly name: string;
  readonly order: number;
  readonly gauge: LoadingGauge;
  readonly sections: SiteSection[];
  /** Where something has been built that lines or carries it. */
  readonly built: SiteSpan[];
}

export interface Neighbour {
  /** The nearest of the other track's. */
  section: SiteSection;
  rightM: number;
  upM: number;
  /** The least and the most that it lies to the right, along this section and a little beyond. */
  leastM: number;
  mostM: number;
  /** It runs the same way or the opposite, and does not cross. */
  isAlongside: boolean;
}

/** A platform beside a section. */
export interface Footway {
  /** How far it reaches from the rail. */
  backM: number;
  /** The same for all that is one floor. */
  readonly owner: object;
}

export interface SiteSection extends PlanPoint, SiteSpan {
  readonly rail: SiteRail;
  readonly index: number;
  readonly y: number;
  /** A level unit vector along the rail. */
  readonly way: PlanPoint;
  readonly grade: number;
  readonly overGroundM: number;
  readonly isStreet: boolean;
  /** How far trains reach to either side, and how much further their roofs lean with the cant. */
  readonly reachM: number;
  readonly leanM: number;
  readonly neighbours: Neighbour[];
  /** A station puts all of its sections at one. */
  level: Level;
  /** One thing that is built takes in all of it. */
  isBuilt: boolean;
  /** Some of it lies on the formation of another rail. */
  isCarried: boolean;
  left?: Footway;
  right?: Footway;
}

export function footwayOf(section: SiteSection, hand: Hand): Footway | undefined {
  return hand > 0 ? section.right : section.left;
}

/** The hand of a neighbour on which a section lies. */
export function handTowards(section: SiteSection, { section: other, rightM }: Neighbour): Hand {
  const isSameWay = section.way.x * other.way.x + section.way.z * other.way.z > 0;
  return isSameWay === rightM > 0 ? -1 : 1;
}

/** Those of a rail that a span touches. */
export function sectionsIn({ sections }: SiteRail, { fromM, toM }: SiteSpan): SiteSection[] {
  const stepM = sections[0]!.toM;
  return sections.slice(
    Math.max(0, Math.floor(fromM / stepM + 1e-6)),
    Math.ceil(toM / stepM - 1e-6),
  );
}

export function markBuilt(rail: SiteRail, span: SiteSpan): void {
  rail.built.push(span);
  for (const section of sectionsIn(rail, span)) {
    section.isBuilt ||= section.fromM >= span.fromM && section.toM <= span.toM;
  }
}

/** The parts of a span where nothing is built yet. */
export function unbuilt({ built }: SiteRail, { fromM, toM }: SiteSpan): SiteSpan[] {
  const inside = built.filter((span) => span.fromM < toM && span.toM > fromM)
    .sort((a, b) => a.fromM - b.fromM);
  let startM = fromM;
  return [...inside, { fromM: toM, toM }].map((span) => {
    const gap = { fromM: startM, toM: span.fromM };
    startM = Math.max(startM, span.toM);
    return gap;
  }).filter((gap) => gap.toM - gap.fromM > SHORTEST_M);
}

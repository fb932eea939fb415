/** Viaducts and flyovers, and their piers. */
import { tag } from "../../../writing/xml.ts";
import { fitted, type PieceBook } from "../site/piece_book.ts";
import { type HeightBand, isFree } from "../site/room.ts";
import { lasting, roundedUp } from "../site/runs.ts";
import { type Hand, HANDS, type SiteSection } from "../site/site_section.ts";
import {
  edgeM,
  type FormationSection,
  kitPairOf,
  roomBesideM,
  type Structure,
} from "./cross_section.ts";
import { DECK_DEPTH_M, DECK_HALF_M } from "./find_formations.ts";

/** A parapet has its lamps, and needs this much room beyond its track. */
const PARAPET_BAND: HeightBand = [-DECK_DEPTH_M, 5.6];
const PARAPET_ROOM_M = 5.3;
/** The piers of the kit's viaduct reach this far down. */
const KIT_PIER_M = 30;
const PIER_M = 10;
/** A pier goes this far into the ground, and is this far above any tunnel's trains. */
const FOOTING_M = 2;
const FLYOVER_DEPTH_M = 0.9;
const FLYOVER_HALF_M = 2;
/** Its kerbs are this far from its rail. */
const FLYOVER_CLEAR_M = 1.75;
const HANDRAIL_ROOM_M = 2.6;
const FEWEST_SECTIONS = 4;
/** A viaduct is a bridge if it is no longer than this, and wherever so many sections have no pier. */
const LONGEST_BRIDGE_M = 400;
const FEWEST_SPANNED = 6;

/** Each section's deck, and the piers that may stand under it. */
export interface RaisedStructure extends Structure {
  readonly piers?: string;
}

/** Nothing where they would stand on a track, or in its tunnel. */
function piersOf(cross: FormationSection, depthM: number, book: PieceBook): string | undefined {
  const { section, others, leftM, rightM, spareM } = cross;
  const lower = others.filter(({ upM }) => upM < -0.5);
  const dropM = lower.reduce(
    (most, other) => other.section.level === "tunnel" ? most : Math.max(most, -other.upM),
    section.overGroundM,
  );
  const heighten = roundedUp((Math.max(dropM, depthM) + FOOTING_M - depthM) / PIER_M, 0.5);
  const widen = (leftM + rightM) / 2 - spareM + 1.1;
  const outM = (rightM - leftM) / 2;
  const band: HeightBand = [-depthM - heighten * PIER_M - FOOTING_M, -depthM];
  return isFree(lower, outM - widen - 0.3, outM + widen + 0.3, band)
    ? book.piece("piers", { outM, widen, heighten, liftM: -depthM })
    : undefined;
}

function isShortSpan({ rail, fromM }: SiteSection): boolean {
  const span = rail.levels.find(({ toM }) => toM > fromM)!;
  const isInMidRail = span !== rail.levels[0] && span !== rail.levels.at(-1);
  return span.level === "elevated" && isInMidRail && span.toM - span.fromM <= LONGEST_BRIDGE_M;
}

function formationOf({ leftM, rightM }: FormationSection, depthM: number): string {
  const sizes = { left: leftM + DECK_HALF_M, right: rightM + DECK_HALF_M, height: -depthM - 0.2 };
  return tag("formation", { bridge: true, ...sizes });
}

export function viaductStructures(
  crosses: readonly FormationSection[],
  book: PieceBook,
): RaisedStructure[] {
  const { structures, trackSpacing } = book.kit;
  const where = (test: (cross: FormationSection, index: number) => boolean): boolean[] =>
    lasting(crosses.map(test), FEWEST_SECTIONS);
  const parapets = HANDS.map((hand) =>
    where((cross) => roomBesideM(cross, hand, PARAPET_BAND) > PARAPET_ROOM_M)
  );
  const pairs = crosses.map((cross) => kitPairOf(cross, trackSpacing));
  const piers = crosses.map((cross) => piersOf(cross, DECK_DEPTH_M, book));
  const isSpanning = lasting(piers.map((each) => each === undefined), FEWEST_SPANNED);
  const isBridge = where(({ section }, index) =>
    parapets.every((has) => has[index]) && (isSpanning[index] || isShortSpan(section))
  );
  const isKit = where(({ section, others, leftM, rightM }, index) =>
    pairs[index] !== undefined && !isBridge[index] && parapets.every((has) => has[index]) &&
    section.overGroundM < KIT_PIER_M - FOOTING_M &&
    isFree(others, -leftM - DECK_HALF_M, rightM + DECK_HALF_M, [-KIT_PIER_M - FOOTING_M, 0])
  );
  return crosses.map((cross, index): RaisedStructure => {
    if (isKit[index]) {
      const parts = [fitted(structures.viaduct, { hand: -pairs[index]! as Hand })];
      return { kind: "double-viaduct", parts };
    }
    const { leftM, rightM } = cross;
    const sides = HANDS.flatMap((hand, side) => {
      const fitting = { hand, outM: edgeM(cross, hand) };
      return parapets[side]![index]
        ? [
          book.piece("deck-side", fitting),
          book.piece(isBridge[index] ? "truss" : "deck-lamps", fitting),
        ]
        : book.piece("deck-edge", fitting);
    });
    const middle = leftM + rightM > 0 ? [book.span("deck-span", -leftM, rightM)] : [];
    return {
      kind: isBridge[index] ? "bridge" : "viaduct",
      parts: [formationOf(cross, DECK_DEPTH_M), ...sides, ...middle],
      piers: piers[index],
    };
  });
}

/** Where a train passes too close beneath for even this deck, the track has only its own bed. */
export function flyoverStructures(
  crosses: readonly FormationSection[],
  book: PieceBook,
): RaisedStructure[] {
  const handrails = HANDS.map((hand) =>
    lasting(
      crosses.map((cross) => roomBesideM(cross, hand, [-0.1, 1.2]) > HANDRAIL_ROOM_M),
      FEWEST_SECTIONS,
    )
  );
  return crosses.map((cross, index): RaisedStructure => {
    const { others, spareM } = cross;
    const widen = 1 + spareM / FLYOVER_CLEAR_M;
    const halfM = FLYOVER_HALF_M * widen;
    const hasDeck = isFree(others, -halfM, halfM, [-FLYOVER_DEPTH_M - 0.05, 0.15]);
    const rails = HANDS.filter((_, side) => hasDeck && handrails[side]![index])
      .map((hand) => book.piece("handrail", { hand, outM: spareM }));
    const deck = hasDeck ? [book.piece("flyover", { widen })] : [];
    return {
      kind: "flyover",
      parts: [formationOf(cross, FLYOVER_DEPTH_M), ...deck, ...rails],
      piers: piersOf(cross, hasDeck ? FLYOVER_DEPTH_M : 0.5, book),
    };
  });
}

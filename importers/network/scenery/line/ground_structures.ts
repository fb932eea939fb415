/** Track on the ground, on banks, in cuttings and in the street. */
import { tag } from "../../../writing/xml.ts";
import { fitted, type PieceBook } from "../site/piece_book.ts";
import { type HeightBand, isFree, roomM } from "../site/room.ts";
import { lasting } from "../site/runs.ts";
import { type Hand, HANDS } from "../site/site_section.ts";
import {
  edgeM,
  type FormationSection,
  hasPlatform,
  kitPairOf,
  roomBesideM,
  type Structure,
} from "./cross_section.ts";

const FENCE_BAND: HeightBand = [-1.5, 3];
/** A fence needs this much beyond its track, or it would stand between two of one railway. */
const FENCE_ROOM_M = 10;
const FENCE_M = 5;
/** Between these depths a cutting has walls. They and their wings need this much room. */
const WALLED_M = [3.8, 12] as const;
const WALL_BAND: HeightBand = [-2, 7];
const WALL_ROOM_M = 13;
const WALL_M = 4.3;
const WALL_TOP_M = 4.95;
/** Stone is spread this far towards a track that is near, and this far towards any other. */
const VERGES_M = [3.6, 6.4] as const;
const FEWEST_SECTIONS = 5;
/** The road lies this far below the rail tops, and this far to each side. */
export const STREET_M = -0.12;
const STREET_HALF_M = 4;

function between({ members, leftM, rightM }: FormationSection, book: PieceBook): string[] {
  if (members.length === 0) return [];
  return [book.span("ground-span", -leftM - 1, rightM + 1.5)];
}

function vergeOf(cross: FormationSection, hand: Hand, book: PieceBook): string[] {
  const { section, others } = cross;
  const outM = edgeM(cross, hand);
  const isNear = roomM(section, hand, FENCE_BAND, others) - outM < VERGES_M[1] - 1;
  const widen = VERGES_M[isNear ? 0 : 1];
  const farM = hand * (outM + widen);
  const fits = isFree(others, Math.min(0, farM), Math.max(0, farM), [-0.8, -0.45]);
  return fits ? [book.piece("ground-span", { hand, outM, widen })] : [];
}

export function groundStructures(
  crosses: readonly FormationSection[],
  book: PieceBook,
): Structure[] {
  const { structures, trackSpacing } = book.kit;
  const where = (test: (cross: FormationSection, index: number) => boolean): boolean[] =>
    lasting(crosses.map(test), FEWEST_SECTIONS);
  // A cutting has wings wherever it ends, so it keeps to one width.
  const widest = crosses.reduce((most, cross) => cross.spareM > most.spareM ? cross : most);
  const isWalled = where((cross) =>
    -cross.section.overGroundM > WALLED_M[0] && -cross.section.overGroundM < WALLED_M[1] &&
    !hasPlatform(cross) && HANDS.every((hand) =>
      roomBesideM(cross, hand, WALL_BAND) > WALL_ROOM_M + widest.spareM
    )
  );
  const fences = HANDS.map((hand) =>
    where((cross) => roomBesideM(cross, hand, FENCE_BAND) > FENCE_ROOM_M)
  );
  const pairs = crosses.map((cross) => kitPairOf(cross, trackSpacing));
  const isAllKit = pairs.every((pair) => pair !== undefined);
  const isKit = where((_, index) => pairs[index] !== undefined && fences.every((is) => is[index]));

  return crosses.map((cross, index): Structure => {
    const hand = -pairs[index]! as Hand;
    if (isWalled[index] && isAllKit) {
      return { kind: "double-cutting", parts: [fitted(structures.cutting, { hand })] };
    }
    if (isWalled[index]) {
      const { leftM, rightM } = widest;
      const parts = [
        tag("formation", { left: leftM + WALL_M, right: rightM + WALL_M, height: WALL_TOP_M }),
        ...HANDS.map((hand) => book.piece("cutting-side", { hand, outM: edgeM(widest, hand) })),
        ...between(widest, book),
      ];
      return { kind: "cutting", parts };
    }
    if (isKit[index]) {
      return { kind: "double-ground", parts: [fitted(structures.ground, { hand })] };
    }
    const sides = HANDS.flatMap((hand, side) =>
      fences[side]![index]
        ? book.piece("ground-side", { hand, outM: edgeM(cross, hand) })
        : vergeOf(cross, hand, book)
    );
    const formation = tag("formation", {
      left: cross.leftM + FENCE_M,
      right: cross.rightM + FENCE_M,
    });
    return { kind: "ground", parts: [formation, ...sides, ...between(cross, book)] };
  });
}

/** Where the paving of two tracks overlaps, one lies a little lower, so that they do not flicker. */
export function streetStructure(
  { section: { rail } }: FormationSection,
  book: PieceBook,
): Structure {
  const outM = rail.track.gaugeM / 2;
  return {
    kind: "street",
    parts: [
      tag("formation", { left: STREET_HALF_M, right: STREET_HALF_M, height: STREET_M }),
      book.piece("street", { liftM: -0.002 * (rail.order % 4) }),
      ...HANDS.map((hand) => book.piece("groove", { hand, outM })),
    ],
  };
}

import { RADIANS_PER_DEGREE } from "../../../geometry/mod.ts";
import { plainNumber } from "../../../packs/edit/mod.ts";
import { CROSSOVER_RADIUS_M, type DirectionSign, type Turnback } from "../design/crossovers.ts";
import { type Design, spansOfPieces } from "../design/design_line.ts";
import {
  directionAttribute,
  type LaidLayout,
  type LineLayout,
  opposite,
  rightRailDirection,
  stopName,
} from "./layout.ts";
import { comment, tag } from "../../writing/xml.ts";

const LONGEST_CLOSING_M = 200;

/** How much of a ring's last straight is left to an `<end>`, which takes up what the fit is out by. */
function closingM({ isRing, pieces }: Design): number {
  return isRing ? Math.min(LONGEST_CLOSING_M, pieces.at(-1)!.lengthM) : 0;
}

function piecesXml({ design, stations }: LineLayout, cantsMm: readonly number[]): string[] {
  const spans = spansOfPieces(design);
  return design.pieces.map(({ transitionM, lengthM, curvaturePerM }, index) => {
    const clothoid = transitionM > 0 ? `${tag("clothoid", { length: transitionM })} ` : "";
    if (curvaturePerM !== 0) {
      return clothoid + tag("curve", {
        radius: 1 / Math.abs(curvaturePerM),
        turn: curvaturePerM > 0 ? "right" : "left",
        length: lengthM,
        cant: cantsMm[index] ? `${cantsMm[index]} mm` : undefined,
      });
    }
    const { fromM, toM } = spans[index]!;
    const here = stations.filter((_, station) =>
      design.platformsM[station]! > fromM && design.platformsM[station]! < toM
    );
    const isClosing = design.isRing && index === design.pieces.length - 1;
    return clothoid +
      tag("straight", { length: Math.max(0, lengthM - (isClosing ? closingM(design) : 0)) }) +
      (here.length > 0 ? ` ${comment(here.join(", "))}` : "");
  });
}

/** The two running rails. */
export function railsXml(layout: LineLayout, cantsMm: readonly number[]): string[] {
  const { design: { start, profile, gaps, isRing, lengthM }, bounds } = layout;
  const right = bounds[rightRailDirection(layout)];
  const left = bounds[opposite(rightRailDirection(layout))];
  const heading = plainNumber((start.headingRad / RADIANS_PER_DEGREE + 360) % 360, 4);
  const laidM = lengthM - closingM(layout.design);
  return [
    tag("alignment", { name: right }, [
      tag("start", { x: start.x, y: profile.startY, z: start.z, heading }),
      ...piecesXml(layout, cantsMm),
      ...isRing ? [tag("end", { rail: right, at: 0 })] : [],
      "",
      ...profile.grades.filter(({ atM }) => atM < laidM).map(({ atM, gradient, lengthM }) =>
        tag("grade", { at: atM, permille: gradient * 1000, length: Math.min(lengthM, laidM - atM) })
      ),
    ]),
    "",
    tag(
      "parallel",
      { name: left, rail: right, offset: -gaps[0]!.gapM },
      gaps.slice(1).flatMap(({ atM, gapM }, index) => {
        const from = gaps[index]!;
        return gapM === from.gapM
          ? []
          : tag("shift", { at: from.atM, offset: -gapM, length: atM - from.atM });
      }),
    ),
  ];
}

export interface Crossover {
  readonly name: string;
  readonly turnback: Turnback;
  /** The way that it is run over. */
  readonly direction: DirectionSign;
}

/** One leads a train away from the platform that it came in at; a scissors has another that leads to the far one. */
export function crossoversOf({ turnbacks, stations }: LaidLayout): Crossover[] {
  return turnbacks.flatMap((turnback) => {
    const { station, direction, isScissors } = turnback;
    const name = `${stations[station]} ${stopName(direction, direction)}`;
    const out = { name: `${name} out`, turnback, direction: opposite(direction) };
    return isScissors ? [out, { name: `${name} in`, turnback, direction }] : [out];
  });
}

export function crossoversXml(layout: LaidLayout): string[] {
  return crossoversOf(layout).map(({ name, turnback, direction }) =>
    tag("crossover", {
      name,
      rail: layout.bounds[turnback.direction],
      at: Math.round(
        layout.alongM(turnback.direction, direction > 0 ? turnback.fromM : turnback.toM),
      ),
      direction: directionAttribute(direction),
      to: layout.bounds[opposite(turnback.direction)],
      radius: CROSSOVER_RADIUS_M,
      "one-way": "forward",
    })
  );
}

export function trackXml(rails: readonly string[]): string {
  return tag("track", { bed: "slab" }, rails);
}

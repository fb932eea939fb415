import { plainNumber } from "../../../packs/edit/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { Piece } from "../line/centre_line.ts";
import { MAIN_RAIL, type RouteLine } from "../line/route_line.ts";

/** Behind the route's start, for a train that stands at its first stop to reach back on to. */
const LEAST_APPROACH_M = 1000;
const DEGREES = 180 / Math.PI;

function steadyXml(radiusM: number, lengthM: number, cantRad: number): string {
  const length = plainNumber(lengthM, 6);
  const cant = cantRad === 0 ? undefined : plainNumber(cantRad * DEGREES, 3);
  if (radiusM === 0) return tag("straight", { length, cant });
  const turn = radiusM > 0 ? "right" : "left";
  return tag("curve", { radius: plainNumber(Math.abs(radiusM), 5), turn, length, cant });
}

/** A clothoid between two pieces of no length and one radius changes only the cant. */
function pieceXml({ fromM, toM, radiusM, firstCantRad, lastCantRad }: Piece): string {
  if (firstCantRad === lastCantRad) return steadyXml(radiusM, toM - fromM, firstCantRad);
  return [
    steadyXml(radiusM, 0, firstCantRad),
    tag("clothoid", { length: plainNumber(toM - fromM, 6) }),
    steadyXml(radiusM, 0, lastCantRad),
  ].join(" ");
}

/** `isDrawn` is for a route whose own rail objects are missing. */
export function trackXml(
  { centre, gaugeM }: RouteLine,
  isDrawn: boolean,
  trainLengthM: number,
): string {
  const permille = (gradient: number): string => plainNumber(gradient * 1000, 4);
  const main = tag("alignment", { name: MAIN_RAIL }, [
    tag("start", {
      heading: plainNumber(centre.headingRad * DEGREES, 8),
      permille: permille(centre.firstGradient),
    }),
    ...centre.pieces.map(pieceXml),
    ...centre.grades.map(({ fromM, lengthM, gradient }) =>
      tag("grade", {
        at: plainNumber(fromM, 6),
        permille: permille(gradient),
        length: plainNumber(lengthM, 6),
      })
    ),
  ]);
  const approach = tag("alignment", { name: "approach" }, [
    tag("start", { rail: MAIN_RAIL, at: 0, direction: "backward" }),
    steadyXml(
      0,
      Math.max(LEAST_APPROACH_M, Math.ceil(trainLengthM)),
      -centre.pieces[0]!.firstCantRad,
    ),
  ]);
  const attributes = { gauge: plainNumber(gaugeM, 3), drawn: isDrawn ? undefined : false };
  return tag("track", attributes, [main, approach]);
}

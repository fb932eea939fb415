import type { Point } from "../../../geometry/mod.ts";
import type { TownStreet } from "../../network/town/town.ts";

function placeKey([x, z]: Point): number {
  return Math.round(x * 50) + 2 ** 26 * Math.round(z * 50);
}

/** Cuts streets where others of their kind meet them, and leaves out the pieces that are not `isNear`. */
export function splitStreets(
  streets: readonly TownStreet[],
  isNear: (point: Point) => boolean,
): TownStreet[] {
  return [...Map.groupBy(streets, ({ kind }) => kind).values()].flatMap((alike) => {
    const passed = new Set<number>();
    const junctions = new Set<number>();
    for (const { line, isZebra } of alike) {
      for (const key of isZebra ? [] : line.map(placeKey)) {
        (passed.has(key) ? junctions : passed).add(key);
      }
    }
    return alike.flatMap((street) => {
      const { line, isZebra } = street;
      const pieces: TownStreet[] = [];
      let first = 0;
      for (let index = 1; index < line.length; index++) {
        if (index < line.length - 1 && (isZebra || !junctions.has(placeKey(line[index]!)))) {
          continue;
        }
        pieces.push({ ...street, line: line.slice(first, index + 1) });
        first = index;
      }
      return pieces.filter((piece) => piece.line.some(isNear));
    });
  });
}

import { boxAround, type PlanBox, type Point, signedArea } from "../../../geometry/mod.ts";
import { widened } from "../../network/town/plan_grid.ts";
import { boxShape, difference } from "../../network/town/polygons.ts";
import type { Rings } from "../../network/town/town.ts";

const SIDES = 4;

interface Shore {
  readonly line: readonly Point[];
  /** Clockwise round the box from its north-west corner, in sides. */
  readonly enters: number;
  readonly leaves: number;
}

/** The nearest place on a box's edge, and how far round that is. */
function onEdge({ west, north, east, south }: PlanBox, [x, z]: Point): [Point, number] {
  const across = (x - west) / (east - west);
  const down = (z - north) / (south - north);
  const choices: [awayM: number, Point, number][] = [
    [z - north, [x, north], across],
    [east - x, [east, z], 1 + down],
    [south - z, [x, south], 3 - across],
    [x - west, [west, z], 4 - down],
  ];
  const [, point, round] = choices.reduce((best, choice) => choice[0] < best[0] ? choice : best);
  return [point, round];
}

function isRing(line: readonly Point[]): boolean {
  return String(line[0]) === String(line.at(-1));
}

/**
 * The sea lies to the right of a coastline. Where the extract cuts one, it is carried on to the edge
 * of the box round all that is `known`, and closed along that.
 */
export function seaOf(coasts: readonly (readonly Point[])[], known: readonly Point[]): Rings[] {
  if (coasts.length === 0) return [];
  const box = widened(boxAround([...coasts.flat(), ...known]), 1);
  const corners = boxShape(box)[0]!;
  const shores = coasts.filter((line) => !isRing(line)).map((line): Shore => {
    const [start, enters] = onEdge(box, line[0]!);
    const [end, leaves] = onEdge(box, line.at(-1)!);
    return { line: [start, ...line, end], enters, leaves };
  });
  const seas: Rings[] = [];
  const unused = new Set(shores);
  for (const first of unused) {
    const outline: Point[] = [];
    for (let shore = first; unused.delete(shore);) {
      const { line, leaves } = shore;
      const gapTo = ({ enters }: Shore): number => (enters - leaves + SIDES) % SIDES;
      shore = shores.reduce((best, other) => gapTo(other) < gapTo(best) ? other : best);
      for (const point of line) outline.push(point);
      for (let corner = Math.floor(leaves) + 1; corner < leaves + gapTo(shore); corner++) {
        outline.push(corners[corner % SIDES]!);
      }
    }
    seas.push([outline]);
  }
  // With z running down the map, a ring with the sea outside it has an area below 0.
  const rings = coasts.filter(isRing);
  const islands = rings.filter((ring) => signedArea(ring) < 0).map((ring): Rings => [ring]);
  const lagoons = rings.filter((ring) => signedArea(ring) > 0).map((ring): Rings => [ring]);
  const isAllAround = shores.length + lagoons.length === 0;
  return difference(isAllAround ? [boxShape(box)] : [...seas, ...lagoons], islands);
}

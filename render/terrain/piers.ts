import type { PlanBox, Point } from "../../geometry/mod.ts";
import { layAlong, ModelMeasurer, type RailStretch, type ScenerySink } from "../../packs/mod.ts";
import { columnOver, type Heightfield } from "./heightfield.ts";

/** What is higher above the ground than this is in no vehicle's way. */
const HEADROOM_M = 4;

const measurers = new WeakMap<Heightfield, ModelMeasurer>();
const piersByPiece = new WeakMap<RailStretch, PlanBox[]>();

function piersOf(piece: RailStretch, heightfield: Heightfield): PlanBox[] {
  const { source, tunnels } = heightfield;
  const here = source.scenery.filter(({ rail, fromM, toM }) =>
    rail === piece.rail && fromM < piece.toM && piece.fromM < toM
  );
  if (!here.some(({ formation }) => formation?.isBridge)) return [];
  if (!measurers.has(heightfield)) measurers.set(heightfield, new ModelMeasurer(source.meshes));
  const measurer = measurers.get(heightfield)!;
  const piers: PlanBox[] = [];
  const sink: ScenerySink = {
    isBare: true,
    addModel(model, frame): void {
      const [x, y, z] = frame.origin;
      const groundM = heightfield.patchAround([x, z]).naturalM([x, z]);
      if (y + measurer.ownBox(model).min[1] > groundM + HEADROOM_M) return;
      const { min, max } = measurer.boxAround(model, frame);
      piers.push({ west: min[0], north: min[2], east: max[0], south: max[2] });
    },
  };
  for (const laid of here) layAlong(sink, laid, piece, tunnels, [0, 0, 0]);
  return piers;
}

/** Where the scenery of bridges and viaducts comes down to the ground, in a square of the map. */
export function piersIn(middle: Point, halfM: number, heightfield: Heightfield): PlanBox[] {
  return heightfield.tunnels.index.pieces.overlapping(columnOver(middle, halfM)).flatMap(
    (piece) => {
      if (!piersByPiece.has(piece)) piersByPiece.set(piece, piersOf(piece, heightfield));
      return piersByPiece.get(piece)!;
    },
  );
}

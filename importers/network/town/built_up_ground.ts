import { boxAround, type PlanBox } from "../../../geometry/mod.ts";
import { CellMask } from "./cell_mask.ts";
import { sheetsOver } from "./cut_to_sheets.ts";
import { widened } from "./plan_grid.ts";
import { areaM2, boxShape, intersection, simplified } from "./polygons.ts";
import type { Rings, TownBuilding } from "./town.ts";

const CELL_M = 16;
const APRON_M = 10;
/** A building that stands alone, or with few others, has grass round it. */
const LEAST_M2 = 8000;

/** A map seldom says what lies between large buildings. It is taken to be paved. */
export function builtUpGround(buildings: readonly TownBuilding[]): Rings[] {
  const mask = new CellMask(CELL_M);
  const sheets = new Map<string, PlanBox>();
  for (const { kind, rings } of buildings) {
    if (kind === "house") continue;
    const box = widened(boxAround(rings[0]!), APRON_M);
    mask.add(box);
    for (const sheet of sheetsOver(box)) sheets.set(`${sheet.west} ${sheet.north}`, sheet);
  }
  return [...sheets.values()].flatMap((sheet) => {
    const shapes = mask.shapesIn(widened(sheet, 4 * CELL_M))
      .filter((rings) => areaM2(rings) > LEAST_M2)
      .map((rings) => simplified(rings, 0.8 * CELL_M));
    return intersection(shapes, [boxShape(sheet)]).filter((rings) => areaM2(rings) > CELL_M);
  });
}

import type { PlanPoint } from "../maths/polyline.ts";

export interface PlanLabel extends PlanPoint {
  readonly text: string;
}

export interface LabelSheet {
  readonly widthPx: number;
  readonly fontPx: number;
  /** No name is written over these. */
  readonly obstacles: readonly PlanPoint[];
}

interface Box extends PlanPoint {
  readonly width: number;
}

const REACHES_PX = [10, 18];
/** Eighths of a turn from the east, in the order that they read best. */
const BEARINGS = [0, 4, 7, 1, 3, 5, 6, 2];
const GAP_PX = 4;

function widthOf(text: string, fontPx: number): number {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.58) * fontPx, 0);
}

/** Puts each name at the first clear place round its mark. One with no room is left out. */
export function placeLabels(marks: readonly PlanLabel[], sheet: LabelSheet): PlanLabel[] {
  const { widthPx, fontPx } = sheet;
  const taken: Box[] = sheet.obstacles.map((point) => ({ ...point, width: 0 }));
  const touches = (box: Box, other: Box): boolean =>
    Math.abs(box.z - other.z) < (other.width > 0 ? fontPx + 1 : fontPx * 0.7) &&
    box.x < other.x + other.width + GAP_PX && other.x < box.x + box.width + GAP_PX;
  return marks.flatMap(({ x, z, text }) => {
    const width = widthOf(text, fontPx);
    const tries = REACHES_PX.flatMap((reach) =>
      BEARINGS.map((eighth) => {
        const across = Math.cos((eighth * Math.PI) / 4);
        const down = Math.sin((eighth * Math.PI) / 4);
        const shift = Math.abs(across) < 0.1 ? width / 2 : across < 0 ? width : 0;
        return { x: x + reach * across - shift, z: z + (reach + GAP_PX) * down, width };
      })
    );
    const box = tries.find((each) =>
      each.x > 0 && each.x + width < widthPx && !taken.some((other) => touches(each, other))
    );
    if (!box) return [];
    taken.push(box);
    return { x: box.x, z: box.z + fontPx / 3, text };
  });
}

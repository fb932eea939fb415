import type { Point } from "../../geometry/mod.ts";
import type { Windows } from "../../packs/mod.ts";
import { linearColour } from "../light/linear_colour.ts";
import { ROOMS, WINDOW_TEXELS } from "../shading/windows_glsl.ts";

/** A material's windows, as the uber shader reads them. `scale` is from metres to its pictures. */
export function windowTexels(windows: Windows | undefined, scale: Point): number[] {
  if (!windows) return new Array<number>(4 * WINDOW_TEXELS).fill(0);
  const { bayM, storeyM } = windows;
  return [
    [1 / (scale[0] * bayM), 1 / (scale[1] * storeyM), bayM, storeyM],
    [windows.widthM, windows.heightM, windows.sillM, windows.depthM],
    [windows.panes, windows.transom, windows.lit, ROOMS[windows.rooms]],
    [...linearColour(windows.frame), windows.mirror],
  ].flat();
}

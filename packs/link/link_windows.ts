import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { Windows } from "../world/windows.ts";

export function windowsOf(written: Element<"windows">, problems: Problems): Windows {
  const { bay, storey, width, height, sill, depth } = written;
  const { panes, transom, frame, mirror, rooms, lit, trim, balconies } = written;
  if (width > bay || sill + height > storey + 1e-6) {
    problems.error(
      written,
      msg(
        "A window must fit its bay and its floor: expected at most {bay} m by {storey} m with its sill, found {width} m by {height} m",
        { bay, storey, width, height: Number((sill + height).toFixed(3)) },
      ),
    );
  }
  return {
    bayM: bay,
    storeyM: storey,
    widthM: width,
    heightM: height,
    sillM: sill,
    depthM: depth,
    panes,
    transom,
    frame,
    mirror,
    rooms,
    lit,
    trim,
    balconies,
  };
}

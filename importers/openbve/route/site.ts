import type { Conversion } from "../conversion/conversion.ts";
import type { RouteLine } from "../line/route_line.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { Placements } from "./placements.ts";
import type { StandardModels } from "./standard_models.ts";
import type { Structures } from "./structures.ts";

/** What it takes to place a route's objects. */
export interface Site {
  readonly conversion: Conversion;
  readonly script: RouteScript;
  readonly line: RouteLine;
  readonly structures: Structures;
  readonly standard: StandardModels;
  readonly placements: Placements;
}

/** Places one kind of thing in a block. It must be called for each block in turn. */
export type BlockPlacer = (block: number) => void;

import { tag } from "../../writing/xml.ts";
import { MAIN_RAIL } from "../line/route_line.ts";
import type { Halt } from "./plan_runs.ts";

const BEHIND_MARK_M = 12;
/** Near enough to climb into the cab, for one who walks straight on. */
const FROM_RAIL_M = 2.5;
const PLATFORM_HEIGHT_M = 1.1;

/** Beside the first car, looking down the line. Seen from behind, a train often stands where nothing was built. */
export function playerXml({ atM, side }: Halt): string[] {
  if (side === "none") return [];
  const at = Math.max(0, atM - BEHIND_MARK_M);
  const offset = side === "left" ? -FROM_RAIL_M : FROM_RAIL_M;
  return [
    tag("player", { rail: MAIN_RAIL, at, offset }, [tag("position", { y: PLATFORM_HEIGHT_M })]),
  ];
}

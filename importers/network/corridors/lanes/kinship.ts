import type { Line } from "../../survey/survey.ts";
import type { SpineHalt, Walk } from "../trace/halts.ts";
import { STANDARDS } from "../trace/standards.ts";
import type { Kinship } from "./lane.ts";

/** One halt in common is only an interchange. */
const SHARED_HALTS = 2;

export function kinshipOf(walks: readonly Walk[]): Kinship {
  const halts = new Map<Line, Set<SpineHalt>>();
  for (const [line, own] of Map.groupBy(walks, ({ leg }) => leg.line)) {
    halts.set(line, new Set(own.flatMap(({ calls }) => calls.map(({ halt }) => halt))));
  }
  const kin = new Map<Line, Set<Line>>();
  for (const [line, own] of halts) {
    const isKin = (other: Line): boolean =>
      other.mode === line.mode &&
      (other === line || STANDARDS[line.mode].isTramway ||
        own.intersection(halts.get(other)!).size >= SHARED_HALTS);
    kin.set(line, new Set(halts.keys().filter(isKin)));
  }
  return (a, b) => a === b || kin.get(a)!.has(b);
}

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { legIndexAt, type PathSpan } from "../track/path.ts";
import type { OperatedRailway } from "./operation.ts";
import type { Stand } from "./planning/plan.ts";
import { spanOn } from "./planning/spans.ts";

/** The legs under a train at rest, those that they foul, and those of a junction that it is too near. */
export function legsShutBy(railway: OperatedRailway, { path, frontM, rearM }: PathSpan): LegId[] {
  const { junctions, junctionAtEnd, clearancesM, fouls } = railway;
  const first = legIndexAt(path, rearM);
  const last = legIndexAt(path, frontM);
  const under = path.legs.slice(first, last + 1);
  const armsNear = (arm: LegId, shortM: number): readonly LegId[] =>
    junctionAtEnd[arm]! >= 0 && shortM < clearancesM[arm]! ? junctions[junctionAtEnd[arm]!]! : [];
  return [
    ...under,
    ...under.flatMap((leg) => fouls.get(leg >> 1) ?? []).map((section) => 2 * section as LegId),
    ...under.slice(0, -1).flatMap((leg) => armsNear(leg, 0)),
    ...armsNear(oppositeLeg(under[0]!), rearM - path.startsM[first]!),
    ...armsNear(under.at(-1)!, path.startsM[last + 1]! - frontM),
  ];
}

export function legsShutAt(railway: OperatedRailway, { route, frontM, stock }: Stand): LegId[] {
  const { lengthM } = railway.stock[stock]!.formation;
  return legsShutBy(railway, spanOn(railway.track, route, frontM, lengthM));
}

import { isBackward, oppositeLeg, sectionOf } from "../../packs/mod.ts";
import type { Ground } from "../train/feel_track.ts";
import type { Train } from "../train/train.ts";

/** A place where wheels knock. */
export interface Bump {
  readonly kind: "joint" | "switch";
  /** How far behind the train's front it is; negative if it is still ahead. */
  readonly backM: number;
}

/** They are listed as far as the train will run in this long, so that sounds can be timed ahead. */
const FORESIGHT_S = 1.5;
/** No rail is shorter, which bounds the list. */
const SHORTEST_RAIL_M = 2;

export function viewBumps(
  { track, ambiences }: Ground,
  { path, frontM, rearM, speedMps }: Train,
): Bump[] {
  const marginM = Math.abs(speedMps) * FORESIGHT_S;
  const lowM = rearM - marginM;
  const highM = frontM + marginM;
  const bumps: Bump[] = [];
  path.legs.forEach((leg, index) => {
    const startM = path.startsM[index]!;
    const endM = path.startsM[index + 1]!;
    if (endM < lowM || startM > highM) return;
    const next = path.legs[index + 1];
    const isSwitch = next !== undefined &&
      Math.max(track.onward[leg]!.length, track.onward[oppositeLeg(next)]!.length) > 1;
    if (isSwitch && endM <= highM) bumps.push({ kind: "switch", backM: frontM - endM });

    const { rail, fromM, toM } = sectionOf(track, leg);
    // Where the start of the rail is on the path.
    const zeroM = isBackward(leg) ? startM + toM : startM - fromM;
    for (const { atM } of ambiences?.get(rail)?.knocks ?? []) {
      const pathM = isBackward(leg) ? zeroM - atM : zeroM + atM;
      const isNear = pathM >= Math.max(startM, lowM) && pathM < Math.min(endM, highM);
      if (isNear) bumps.push({ kind: "switch", backM: frontM - pathM });
    }
    if (track.rails[rail]!.jointsM === 0) return;
    const everyM = Math.max(SHORTEST_RAIL_M, track.rails[rail]!.jointsM);
    const firstM = zeroM + everyM * Math.ceil((Math.max(startM, lowM) - zeroM) / everyM - 1e-9);
    for (let atM = firstM; atM < Math.min(endM - 1e-6, highM); atM += everyM) {
      bumps.push({ kind: "joint", backM: frontM - atM });
    }
  });
  return bumps;
}

/** Finds room on its track for a platform that is not mapped. */
import { clamp } from "../../../geometry/mod.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Mode } from "../../network/survey/survey.ts";
import type { PlatformStand } from "./stands.ts";

export interface PlatformSpan {
  readonly fromM: number;
  readonly toM: number;
}

const GUESSED_M: Readonly<Record<Exclude<Mode, "metro">, number>> = {
  "light-rail": 66,
  "tram": 34,
  "rail": 160,
  "monorail": 62,
  "funicular": 24,
};
/** From the end of a platform: to a buffer; to the toe of a switch; and on its other side, to where the tracks have parted. */
export const BUFFER_CLEAR_M = 16;
const TOE_CLEAR_M = 2;
const HEEL_CLEAR_M = { tram: 12, train: 35 };
/** To be clear of switches, it moves by no more than its length, or this. */
const FURTHEST_MOVE_M = 90;

export function guessedPlatformM({ kit, fitting }: Brief, mode: Mode): number {
  return Math.max(fitting?.platformM ?? 0, mode === "metro" ? kit.platform : GUESSED_M[mode]);
}

/** The place nearest to `middleM` that has no switch, with room to spare if that can be had. */
export function guessSpan(
  { track, exits, leastM, mostM }: PlatformStand,
  middleM: number,
  lengthM: number,
): PlatformSpan {
  const endM = track.line.lengthM;
  const isBuffer = (placeM: number): boolean => !exits.some(({ from }) => from.atM === placeM);
  const firstM = Math.max(leastM, isBuffer(0) ? BUFFER_CLEAR_M : 0);
  const lastM = Math.min(mostM, isBuffer(endM) ? endM - BUFFER_CLEAR_M : endM);
  const wantedM = middleM - lengthM / 2;
  for (
    const heelM of [track.mode === "tram" ? HEEL_CLEAR_M.tram : HEEL_CLEAR_M.train, TOE_CLEAR_M]
  ) {
    const barred = exits.map(({ from: { atM, direction } }) => {
      const partedM = atM + direction * (atM === 0 || atM === endM ? -heelM : heelM);
      return {
        fromM: Math.min(atM - TOE_CLEAR_M, partedM),
        toM: Math.max(atM + TOE_CLEAR_M, partedM),
      };
    });
    const isClear = (startM: number): boolean =>
      startM >= firstM && startM <= lastM - lengthM &&
      Math.abs(startM - wantedM) < Math.max(FURTHEST_MOVE_M, lengthM) &&
      barred.every(({ fromM, toM }) => toM <= startM || fromM - lengthM >= startM);
    const startsM = [
      wantedM,
      firstM,
      lastM - lengthM,
      ...barred.flatMap(({ fromM, toM }) => [toM, fromM - lengthM]),
    ];
    const fromM = minBy(startsM.filter(isClear), (startM) => Math.abs(startM - wantedM));
    if (fromM !== undefined) return { fromM, toM: fromM + lengthM };
  }
  const isRoomy = lastM - firstM > 2 * BUFFER_CLEAR_M;
  const lowM = isRoomy ? firstM + TOE_CLEAR_M : leastM + (mostM - leastM) / 10;
  const highM = isRoomy ? lastM - TOE_CLEAR_M : mostM - (mostM - leastM) / 10;
  const fromM = clamp(wantedM, lowM, Math.max(lowM, highM - lengthM));
  return { fromM, toM: Math.min(highM, fromM + lengthM) };
}

/** How the trains stand to one place. */
import { oppositeLeg, USUAL_PLATFORM_M } from "../../packs/mod.ts";
import type { LegPlace } from "../track/path.ts";
import type { Passage } from "../views/view_passage.ts";
import type { TrainView } from "../views/view_train.ts";
import type { LinesidePlace, PlatformStop } from "./place.ts";

interface Crossing {
  readonly atM: number;
  readonly isSameWay: boolean;
}

/** A train that stands at a platform. */
export interface Berthing {
  readonly train: TrainView;
  /** Positive beyond the mark. */
  readonly errorM: number;
  /** How far its doors are open on the platform's side, from 0 to 1. */
  readonly doorsOpen: number;
  readonly isAlongside: boolean;
}

/** A train that is on a place's track, or coming to it. */
export interface Approach {
  readonly train: TrainView;
  /** 0 while it is there. */
  readonly awayM: number;
}

/** A spot nearer than this to the middle of the track is on neither side of it. */
const MIDDLE_M = 0.5;

/** Each time that a passage runs over a place on the track. */
function crossingsOf({ legs, startsM }: Passage, { leg, alongM }: LegPlace): Crossing[] {
  const crossings: Crossing[] = [];
  legs.forEach((other, index) => {
    if (other === leg) crossings.push({ atM: startsM[index]! + alongM, isSameWay: true });
    if (other === oppositeLeg(leg)) {
      crossings.push({ atM: startsM[index + 1]! - alongM, isSameWay: false });
    }
  });
  return crossings;
}

function doorsOpenTo(
  { stop: { side }, rightM }: PlatformStop,
  { doorsOpen }: TrainView,
  isSameWay: boolean,
): number {
  const isOneSided = side === "left" || side === "right";
  if (!isOneSided && Math.abs(rightM) < MIDDLE_M) return Math.max(...doorsOpen);
  const isOnRight = isOneSided ? side === "right" : rightM > 0;
  return doorsOpen[isOnRight === isSameWay ? 1 : 0];
}

function berthingsAt(platform: PlatformStop, train: TrainView): Berthing[] {
  const { passage } = train;
  if (!passage || train.speedMps !== 0 || train.wreck) return [];
  const { frontM, rearM } = passage;
  return crossingsOf(passage, platform.mark).flatMap(({ atM, isSameWay }) => {
    // A train that has changed ends has its rear where its front was.
    const errorM = isSameWay ? frontM - atM : atM - rearM;
    const platformM = platform.stop.lengthM ?? USUAL_PLATFORM_M;
    if (errorM <= -platformM || errorM >= frontM - rearM) return [];
    return {
      train,
      errorM,
      doorsOpen: doorsOpenTo(platform, train, isSameWay),
      isAlongside: crossingsOf(passage, platform.abreast).some((spot) =>
        spot.atM >= rearM && spot.atM <= frontM
      ),
    };
  });
}

/** Of several, the one alongside, and then the one nearest its mark. */
export function berthingAt(
  { platform }: LinesidePlace,
  trains: readonly TrainView[],
): Berthing | undefined {
  return platform.flatMap((stop) => trains.flatMap((train) => berthingsAt(stop, train))).sort((
    a,
    b,
  ) => Number(b.isAlongside) - Number(a.isAlongside) || Math.abs(a.errorM) - Math.abs(b.errorM))[0];
}

/** The nearest first. */
export function approachesTo({ tracks }: LinesidePlace, trains: readonly TrainView[]): Approach[] {
  return trains.flatMap((train) => {
    const { passage } = train;
    if (!passage) return [];
    return tracks.flatMap((track) => crossingsOf(passage, track))
      .filter(({ atM }) => atM >= passage.rearM && atM <= passage.endM)
      .map(({ atM }) => ({ train, awayM: Math.max(0, atM - passage.frontM) }));
  }).sort((a, b) => a.awayM - b.awayM);
}

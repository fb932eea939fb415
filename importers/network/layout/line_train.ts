import type { CurrentCollection, Line } from "../survey/survey.ts";

/** The train that works a line, as far as the track and the timetable need to know it. */
export interface LineTrain {
  /** What a service's `consist` says. */
  readonly consist: string;
  readonly lengthM: number;
  readonly widthM: number;
  /** To the top of its roof, without a pantograph. */
  readonly heightM: number;
  /** Of its longest car, which swings out furthest in a curve. */
  readonly carLengthM: number;
  readonly floorM: number;
  readonly collection: CurrentCollection;
  readonly maxSpeedMps: number;
  /** From rest. Above `baseSpeedMps` it falls as the speed rises. */
  readonly accelerationMps2: number;
  readonly baseSpeedMps: number;
  /** As the automatic driver brakes it. */
  readonly brakingMps2: number;
  /** It follows the train ahead on sight, with no signals. */
  readonly isOnSight: boolean;
}

export type LineTrains = ReadonlyMap<Line, LineTrain>;

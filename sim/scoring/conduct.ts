import type { Operation, OperationState } from "../operation/operation.ts";
import type { PlayerId } from "../operation/player.ts";
import type { Working } from "../operation/working.ts";

/** The seconds that a driver may have lost between two calls through no fault of their own. */
export interface Hindrance {
  /** Kept at the platform: by passengers, a fault or a signal. */
  detainedS: number;
  /** Slowed on the way: by a signal, a train, a fault or a limit that the timetable does not know. */
  checkedS: number;
}

/** How often, and for how long, the expression of a pack's own rule has counted. */
export interface Tally {
  times: number;
  lastedS: number;
  /** How long it has now been true. */
  heldTicks: number;
}

/** How a train has been driven since a player took charge of it. */
export interface Conduct {
  /** The call at which they got it. */
  readonly fromCall: number;
  movingS: number;
  /** The part of that with someone else at the handle. */
  automaticS: number;
  /** Time over the limit, weighted by how far over. */
  speeding: number;
  /** Acceleration beyond what is comfortable, summed over time, with the jolts of stopping. */
  roughnessMps: number;
  signalsPassed: number;
  interventions: number;
  /** Doors opened with no platform there, and moves with them open. */
  doorFaults: number;
  /** Doors closed while people were getting off or on; absent if never. */
  closingsOnPeople?: number;
  /** It is still moving from a join that the timetable asked for, which is not the driver's doing. */
  isNudged?: true;
  earlyStarts: number;
  /** By the call that the train was making for; absent if there were none. */
  hindrances?: Record<number, Hindrance>;
  /** Absent if the pack has no rules of its own. */
  tallies?: Record<string, Tally>;
  wasMoving: boolean;
  /** The speed and the limit after each `traceStepM` of the service, or −1 where the player has not been. */
  readonly traceStepM: number;
  readonly speedsMps: number[];
  readonly limitsMps: number[];
}

/** A service as far as it has been driven, and how. */
export interface MarkedRun {
  readonly working: Working;
  readonly conduct: Conduct;
}

export interface ScoringState extends OperationState {
  /** For each player who is being marked. */
  readonly conducts: Partial<Record<PlayerId, Conduct>>;
  /** By player, a run that has ended by joining another train, until that leaves. Absent if there is none. */
  joinedRuns?: Partial<Record<PlayerId, MarkedRun>>;
}

export interface ScoringScene extends Operation {
  readonly state: ScoringState;
}

/** Whether a player has done anything yet that would stay on their record. */
export function hasRecord({ movingS, doorFaults, closingsOnPeople = 0 }: Conduct): boolean {
  return movingS + doorFaults + closingsOnPeople > 0;
}

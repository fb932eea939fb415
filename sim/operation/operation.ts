/** Which train does what: services, who drives, and who rides. */
import { isFreeDrive, type World } from "../../packs/mod.ts";
import { TICKS_PER_SECOND } from "../core/tick.ts";
import type {
  Interlocking,
  InterlockingState,
  SignalledRailway,
} from "../signalling/interlocking.ts";
import type { Grant } from "../signalling/set_route.ts";
import type { BeaconIndex } from "../track/index_beacons.ts";
import type { IndexedLimits } from "../track/index_limits.ts";
import type { StopIndex } from "../track/stops_ahead.ts";
import type { Incident, Routine, TrainEvent } from "./events.ts";
import { isInService, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import type { CoursePlanner } from "./planning/course_planner.ts";
import type { FirstStand, Plan } from "./planning/plan.ts";
import type { Player } from "./player.ts";
import type { GivingWay } from "./regulated.ts";
import type { ServiceResult, Working } from "./working.ts";

/** A railway with each service's way found. */
export interface OperatedRailway extends SignalledRailway, IndexedLimits {
  readonly world: World;
  readonly stops: StopIndex;
  readonly beacons: BeaconIndex;
  readonly planner: CoursePlanner;
  /** Each plan's stock has the same index as it has. */
  readonly plans: readonly Plan[];
  readonly planIndexes: ReadonlyMap<string, number>;
  readonly standing: readonly FirstStand[];
  /** The plans' indexes, in the order that their trains appear. */
  readonly appearances: readonly number[];
  /** In a railway that scripts have changed: the one that they began with. */
  readonly written?: this;
}

/** What the player who starts a simulation asks for. */
export interface Setup {
  /** The service that they are with. */
  readonly service?: string;
  /** Whether they drive it. Every other is driven automatically. */
  readonly driver: "auto" | "manual";
  /** Its automatic driver goes flat out, braking at this rate, or else at 90% of the service brake. */
  readonly flatOut?: { readonly brakingMps2?: number };
  /** Those that scripts set in the world that the player has come from. */
  readonly variables?: Readonly<Record<string, number | string>>;
}

export interface OperationState extends InterlockingState {
  /** Ticks since the midnight before the services' day. */
  tick: number;
  /** Services that appear before this are left out. */
  readonly fromTick: number;
  /** How many of the railway's appearances have come due. */
  due: number;
  /** Plans that a save had running before the time that their pack now gives, or whose trains a start put straight in their places. No train comes for them. */
  readonly begunEarly: number[];
  /** Plans whose time has come, but whose starting place is not yet free. */
  held: number[];
  /** After a start in the middle of the day: the plans whose trains have yet to be put in the world. Absent if none. */
  unplaced?: number[];
  /** By plan, the trains that are letting others go first. Absent while none is. */
  turns?: Record<number, GivingWay>;
  /** Those in the world. A train that is added or taken away makes a new list. */
  trains: readonly OperatedTrain[];
  /** How many trains have been in the world, which is the id of the next. */
  trainCount: number;
  players: Player[];
  activeTick: number;
  /** The services that have ended, and a digest of them all. */
  readonly gone: ServiceResult[];
  goneHash: string;
}

/** Settles which of two trains goes first. */
export interface Regulator {
  /**
   * Whether a train must leave to another the route that it could have now, or the
   * place where it could appear. It is asked last, since a train that need not is taken to go.
   */
  mustGiveWay(scene: Operation, train: OperatedTrain, grant: Grant, isAppearing: boolean): boolean;
  /** Where on its route the automatic driver must take another train to be standing; or `Infinity`. */
  roomToLeaveM(scene: Operation, train: ServiceTrain): number;
}

/** The operation in some state, with the indexes that follow from that state. */
export interface Operation extends Interlocking {
  readonly railway: OperatedRailway;
  readonly setup: Setup;
  readonly state: OperationState;
  /** The trains that are simulated car by car. A change makes a new list. */
  detailed: readonly OperatedTrain[];
  /** What has happened since the layers above last heard. */
  readonly outbox: TrainEvent[];
  readonly regulator: Regulator;
}

export function timeS({ state }: Pick<Interlocking, "state">): number {
  return state.tick / TICKS_PER_SECOND;
}

export function planOf({ railway }: Pick<Operation, "railway">, { plan }: Working): Plan {
  return railway.plans[plan]!;
}

/** Whether a train has calls to make. One that works no service has none, and nor has a free drive. */
export function hasTimetable(scene: Operation, train: OperatedTrain): train is ServiceTrain {
  return isInService(train) && !isFreeDrive(planOf(scene, train.working).service);
}

export function trainNamed({ state }: Operation, headcode: string): OperatedTrain | undefined {
  return state.trains.find((train) => train.headcode === headcode);
}

export function emit(scene: Operation, train: OperatedTrain, event: Incident | Routine): void {
  scene.outbox.push({ train, event });
}

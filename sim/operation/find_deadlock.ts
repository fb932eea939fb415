import { railLabel } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { railPlaceAt } from "../track/path.ts";
import type { Incident } from "./events.ts";
import { stall } from "./fail_train.ts";
import { isActive, type OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { isWaitingForClock } from "./is_waiting_for_clock.ts";
import { outlookOf } from "./outlook.ts";
import { positionOf } from "./train_positions.ts";

/** Longer than any switch takes to move. */
const STILL_TICKS = ticksIn(90);
/** While a script holds a signal or a train, it may yet release it. */
const HELD_TICKS = ticksIn(3600);
const MOST_NAMED = 10;

export function isStuck(scene: Operation): boolean {
  const { state, railway, detailed } = scene;
  const stillTicks = state.tick - Math.max(state.activeTick, ticksIn(railway.signalling.lastHoldS));
  if (stillTicks < STILL_TICKS || isWaitingForClock(scene)) return false;
  const isHeld = railway.heldSignals || detailed.some(({ driver }) => driver === "script");
  return !isHeld || stillTicks >= HELD_TICKS;
}

/** The train that one waits for, the one that that waits for, and so on. */
function trainsAwaited(
  trains: readonly OperatedTrain[],
  blockers: readonly number[],
  own: number,
): OperatedTrain[] {
  const chain = new Set([own]);
  for (const train of chain) if (trains[blockers[train]!]) chain.add(blockers[train]!);
  return Array.from(chain, (train) => trains[train]!).slice(1);
}

/** Stalls every train: all have long stood waiting for each other, or for one that will never move. */
export function endDeadlock(scene: Operation): void {
  const { state, railway: { track } } = scene;
  const { trains } = state;
  state.activeTick = state.tick;
  if (!trains.some(isActive)) return;
  const blockers = outlookOf(scene).foresight.blockers(
    trains.map((train) => positionOf(scene, train)),
  );
  const placeOf = ({ path, frontM }: OperatedTrain): { rail: string; at: number } => {
    const { rail, atM } = railPlaceAt(track, path, frontM);
    return { rail: railLabel(track.rails, rail), at: atM };
  };
  const incidents = trains.map((train, index): Incident | undefined => {
    if (!isActive(train)) return undefined;
    const awaited = trainsAwaited(trains, blockers, index);
    const dead = awaited.find((other) => !isActive(other) && other.nextPlan === undefined) ??
      awaited.find(({ failure }) => failure);
    if (dead) return { kind: "stalled", behind: { train: dead.headcode, ...placeOf(dead) } };
    const others = awaited.slice(0, MOST_NAMED).map(({ headcode }) => headcode);
    return { kind: "deadlock", ...placeOf(train), with: others };
  });
  incidents.forEach((incident, index) => incident && stall(scene, trains[index]!, incident));
}

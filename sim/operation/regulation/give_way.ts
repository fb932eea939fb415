/** Who goes first at a platform, a junction, a crossing or a single line: the train that is due there first. */
import { ticksIn } from "../../core/tick.ts";
import type { Grant } from "../../signalling/set_route.ts";
import { heldQueuesOf } from "../held_queues.ts";
import type { OperatedTrain, ServiceTrain } from "../operated_train.ts";
import { hasTimetable, type Operation } from "../operation.ts";
import { stageOf } from "../working.ts";
import { type Bid, bidFrom, bidToAppear, isSharedAt } from "./bid.ts";
import { findClash } from "./find_clash.ts";
import { findRivals } from "./find_rivals.ts";
import { imagineTrain } from "./imagine_train.ts";
import { noteTurn, renewTurn } from "./turns.ts";
import { type Precedence, weighRival } from "./weigh_rival.ts";

/** When nothing at all has moved for this long, nothing is coming. */
const STILL_TICKS = ticksIn(10);

interface Weighed {
  readonly rival: ServiceTrain;
  readonly precedence: Precedence;
}

const NOBODY: readonly Weighed[] = [];

/** Whether any other train could want some of a route. On plain line, which is most of it, none can. */
function mayBeWanted(scene: Operation, train: ServiceTrain, from: number, to: number): boolean {
  const { route } = stageOf(train.working);
  const queues = scene.state.held.length > 0 ? heldQueuesOf(scene) : undefined;
  for (let index = from; index < to; index++) {
    if (isSharedAt(scene, route, index) || queues?.isAnyOn(route[index]! >> 1)) return true;
  }
  return false;
}

function* rivalsOf(scene: Operation, bid: Bid): Generator<[ServiceTrain, isAppearing: boolean]> {
  const { trains, held } = findRivals(scene, bid);
  for (const train of trains) {
    if (hasTimetable(scene, train) && !train.failure && !train.authority.isLost) {
      yield [train, false];
    }
  }
  const { appearS } = scene.railway.plans[bid.train.working.plan]!.service;
  for (const plan of held) {
    const isSooner = !bid.isAppearing || scene.railway.plans[plan]!.service.appearS < appearS;
    if (isSooner) yield [imagineTrain(scene, plan), true];
  }
}

function weighRivals(scene: Operation, bid: Bid): Weighed[] {
  return Array.from(rivalsOf(scene, bid), ([rival, isAppearing]) => {
    const clash = findClash(scene, bid, rival, isAppearing);
    return { rival, precedence: clash ? weighRival(scene, clash) : "go" };
  });
}

/** Whether the train has yet to wait as long as it will. */
function standAside(
  { state }: Operation,
  { working: { plan } }: ServiceTrain,
  { headcode }: ServiceTrain,
  isComing: boolean,
): boolean {
  const turns = state.turns ??= {};
  turns[plan] = renewTurn(turns[plan], state.tick, headcode, isComing);
  return !turns[plan].isOver;
}

function takeTurn({ state }: Operation, { working }: ServiceTrain): void {
  const { turns, tick } = state;
  const turn = turns?.[working.plan];
  if (!turn) return;
  noteTurn(working, turn, tick);
  delete turns[working.plan];
  if (Object.keys(turns).length === 0) delete state.turns;
}

/**
 * Whether a train must leave to another the track that it could have now. One
 * that need not is taken to go. It may be about to appear, with the authority to stand there.
 */
export function mustGiveWay(
  scene: Operation,
  train: OperatedTrain,
  grant: Grant,
  isAppearing: boolean,
): boolean {
  if (!hasTimetable(scene, train)) return false;
  const { state } = scene;
  const { lockedTo, claimedTo } = train.authority;
  // A train that has a single line to itself keeps everyone waiting until it is off it.
  const isOpen = isAppearing ||
    (claimedTo < grant.claimedTo && mayBeWanted(scene, train, lockedTo, grant.claimedTo));
  const isStill = state.tick - state.activeTick > STILL_TICKS;
  const weighed = isOpen && !isStill
    ? weighRivals(scene, isAppearing ? bidToAppear(scene, train) : bidFrom(scene, train, lockedTo))
    : NOBODY;
  const first = weighed.find(({ precedence }) => precedence === "wait") ??
    weighed.find(({ precedence }) => precedence === "offer");
  if (first && standAside(scene, train, first.rival, first.precedence === "wait")) return true;
  for (const { rival, precedence } of weighed) {
    if (precedence === "pass") standAside(scene, rival, train, true);
  }
  takeTurn(scene, train);
  return false;
}

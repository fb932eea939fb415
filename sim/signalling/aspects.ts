/**
 * What signals show. The interlocking says whether one may clear at all, and only then do its type's
 * rules have a say, so no rule can send a train into danger. Rules read the next signal, whose rules
 * read the one after, as far as the railway's `signalsSeen`.
 */
import {
  type LegId,
  type Meaning,
  meaningOf,
  MOST_BLOCKS_SEEN,
  type Signal,
} from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import { approachingTrain } from "./approaching_train.ts";
import { isCalledPast } from "./called_on.ts";
import { chooseAspect, chooseCallingOnAspect } from "./choose_aspect.ts";
import { AT_DANGER, followBlock, NO_SIGNAL } from "./follow_block.ts";
import type { Interlocking } from "./interlocking.ts";
import { isClearedByMovingBlock } from "./moving_block.ts";
import { hasTimerRunOut } from "./run_timers.ts";
import { SHUT_WAY, SignalState } from "./signal_state.ts";
import { legOnward } from "./switches.ts";
import { WayToSignal } from "./way_to_signal.ts";

const way = new WayToSignal();

function takeWay(state: SignalState): void {
  state.isDiverging = !state.isBarred && way.isDiverging;
  state.route = state.isBarred ? 0 : way.route;
  state.routeLimitMps = state.isBarred ? Infinity : way.lowestLimitMps;
}

function isWaitingForTimer(scene: Interlocking, leg: LegId, signal: Signal, own?: Train): boolean {
  if (!signal.timers) return false;
  const train = approachingTrain(scene, leg, signal.timers[0]!.fromM, own);
  return !train || !hasTimerRunOut(train, scene.railway.signalAtEnd[leg]!);
}

/** Works out signals' states, each once for as long as nothing moves. What it gives is good until its next `begin`. */
export class SignalSurvey {
  /** These three are by signal. A state counts only if it is of the present round, and has seen far enough. */
  readonly #states: SignalState[] = [];
  readonly #rounds: number[] = [];
  readonly #seen: number[] = [];
  readonly #refused = Object.assign(new SignalState(), { next: SHUT_WAY });
  #round = 0;
  #spare = 0;

  /** Each signal is worked out with `spare` more beyond it than it needs, which serve for those that are asked for next. */
  begin({ railway }: Interlocking, spare = 0): void {
    this.#round++;
    this.#spare = spare;
    while (this.#states.length < railway.world.signals.length) {
      this.#states.push(new SignalState());
      this.#rounds.push(0);
      this.#seen.push(0);
    }
  }

  /** The main or shunting signal at the end of a leg, as it would be but for the train `own`. */
  stopSignal(scene: Interlocking, leg: LegId, own?: Train): Readonly<SignalState> {
    const { signalsSeen } = scene.railway.signalling;
    return this.#stopSignal(scene, leg, signalsSeen + this.#spare, own);
  }

  /** A stop signal as it is to a train that has been refused the way beyond, whatever it shows to others. */
  refused({ railway }: Interlocking, index: number): Readonly<SignalState> {
    const state = this.#refused;
    chooseAspect(railway.signalling, railway.world.signals[index]!, state, "danger");
    return state;
  }

  /** A distant or a repeater on a leg, by its index among the world's signals. */
  distant(scene: Interlocking, leg: LegId, index: number): Readonly<SignalState> {
    const { world, signalling } = scene.railway;
    const signal = world.signals[index]!;
    way.along(scene, leg);
    const { signalLeg, isSet } = way;
    const main = signalLeg === undefined ? undefined : this.stopSignal(scene, signalLeg);
    const next = isSet ? main : SHUT_WAY;
    const state = this.#states[index]!;
    state.next = next;
    state.isBarred = next?.isBarred ?? false;
    state.isTiming = state.isMovingBlock = false;
    state.isRouted = next?.isRouted ?? false;
    state.freeBlocks = next?.freeBlocks ?? MOST_BLOCKS_SEEN;
    state.clearBlocks = next?.clearBlocks ?? MOST_BLOCKS_SEEN;
    if (signalLeg !== undefined) way.beyond(scene, signalLeg, signal.routes);
    takeWay(state);
    if (!signal.routes || next?.aspect.means === "danger") state.route = next?.route ?? 0;
    chooseAspect(signalling, signal, state, "any");
    state.timedAspect = state.aspect;
    return state;
  }

  #stopSignal(scene: Interlocking, leg: LegId, depth: number, own?: Train): SignalState {
    const { railway, bookings } = scene;
    const { signalling } = railway;
    const index = railway.signalAtEnd[leg]!;
    const state = this.#states[index]!;
    const isKnown = this.#rounds[index] === this.#round &&
      this.#seen[index]! >= Math.min(depth, signalling.signalsSeen);
    if (isKnown) return state;

    const signal = railway.world.signals[index]!;
    const first = legOnward(scene, leg);
    const isRouted = railway.isUnattended || (first !== undefined && bookings.locks[first]! > 0);
    const isMovingBlock = isClearedByMovingBlock(scene, leg, own);
    const nextLeg = isRouted || signal.type?.kind !== "shunting"
      ? followBlock(scene, leg, own)
      : AT_DANGER;
    const isLast = nextLeg === AT_DANGER || nextLeg === NO_SIGNAL;
    // On a ring this may come round to the same signal, so its state is written only afterwards.
    const next = isLast || depth === 1
      ? undefined
      : this.#stopSignal(scene, nextLeg as LegId, depth - 1);
    this.#seen[index] = isLast
      ? signalling.signalsSeen
      : 1 + (next ? this.#seen[railway.signalAtEnd[nextLeg]!]! : 0);
    this.#rounds[index] = this.#round;

    const isFree = nextLeg !== AT_DANGER;
    state.next = isFree ? next : SHUT_WAY;
    state.isBarred = !isFree && !isMovingBlock;
    state.isMovingBlock = isMovingBlock;
    state.isRouted = isRouted;
    state.isTiming = state.isCallingOn = false;
    state.freeBlocks = isFree
      ? Math.min(MOST_BLOCKS_SEEN, 1 + (next?.freeBlocks ?? MOST_BLOCKS_SEEN))
      : 0;
    if (!state.isBarred && !signalling.isPlain) way.beyond(scene, leg, signal.routes);
    takeWay(state);

    const choice = state.isBarred ? "danger" : isMovingBlock ? "proceed" : "any";
    chooseAspect(signalling, signal, state, choice);
    if (state.aspect.means === "danger" && isCalledPast(scene, leg, own)) {
      state.isCallingOn = state.isBarred = true;
      chooseCallingOnAspect(signalling, signal, state);
    }
    state.timedAspect = state.aspect;
    state.isTiming = choice === "any" && !state.isBarred && state.aspect.means !== "danger" &&
      isWaitingForTimer(scene, leg, signal, own);
    if (state.isTiming) chooseAspect(signalling, signal, state, "danger");
    if (state.aspect.means === "danger") state.route = 0;
    state.clearBlocks = isFree && !state.isBarred && state.timedAspect.means !== "danger"
      ? Math.min(MOST_BLOCKS_SEEN, 1 + (next?.clearBlocks ?? MOST_BLOCKS_SEEN))
      : 0;
    return state;
  }
}

const survey = new SignalSurvey();

/** The signal at the end of a leg, as it is or would be but for the train `own`. It is good until the next call. */
export function signalStateAt(scene: Interlocking, leg: LegId, own?: Train): Readonly<SignalState> {
  survey.begin(scene);
  return survey.stopSignal(scene, leg, own);
}

export function aspectAt(scene: Interlocking, leg: LegId, own?: Train): Meaning {
  const { aspect, isCallingOn } = signalStateAt(scene, leg, own);
  return meaningOf(aspect, isCallingOn);
}

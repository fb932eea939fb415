import { oppositeLeg } from "../../packs/mod.ts";
import { NOBODY } from "./board.ts";
import type { Mover } from "./mover.ts";
import type { Token } from "./token.ts";
import {
  isOnOneWay,
  queueUnder,
  stretchUnder,
  type Topology,
  trainsFillingLoop,
} from "./topology.ts";

/** A place that a train can get to alone. It has no token if the train finishes there. */
export interface StoppingPlace {
  readonly token: Token | undefined;
  /** No other train could be the worse for it, so no other move need be tried instead. */
  readonly isHarmless: boolean;
}

/** What a train could do by one way. Each list has the furthest first. */
export interface ProbedWay {
  readonly likely: StoppingPlace[];
  readonly unlikely: StoppingPlace[];
  /** Who stopped it, if anyone, and where. */
  readonly blocker: number;
  readonly last: Token;
  /** Trains that had better move first, since they make a loop on its way a poor place to stop. */
  readonly filling: number[];
}

/** Whether a train has come up against another that faces it, with no junction between them. */
function isHeadOn(
  { board }: Mover,
  { stretchOf }: Topology,
  token: Token,
  blocker: number,
): boolean {
  const other = board.tokens[blocker];
  if (other?.role !== "running" || token.trip.rendezvous) return false;
  const theirs = other.trip.route[other.to - 1]!;
  return stretchOf[theirs >> 1] === stretchOf[token.trip.route[token.to - 1]! >> 1] &&
    token.trip.route.includes(oppositeLeg(theirs), token.from);
}

/**
 * Runs a train on while the rest stand still, and lists the places on the way that are worth stopping
 * at. It goes no further than the end of its trip, so each move is one that a real train can claim.
 */
export function probe(mover: Mover, topology: Topology, train: number, start: Token): ProbedWay {
  const likely: StoppingPlace[] = [];
  const unlikely: StoppingPlace[] = [];
  const filling: number[] = [];
  const isDetour = start !== mover.board.tokens[train];
  const startQueue = isDetour ? undefined : queueUnder(topology, start);
  let token = isDetour ? mover.roll(train, start) : start;
  let stretch = stretchUnder(mover, topology, token);
  let isFirstInStretch = false;

  const list = (halts: StoppingPlace[], isHarmless = false): void => {
    if (token !== start) halts.unshift({ token, isHarmless });
  };
  const isRefuge = (): boolean => {
    if (isOnOneWay(topology, token) && !isDetour) return true;
    if (!topology.parallels.has(stretch)) return isOnOneWay(topology, token);
    const others = trainsFillingLoop(mover, topology, train, token);
    if (token !== start) filling.push(...others);
    return others.length === 0;
  };

  while (!mover.hasFinished(token)) {
    const isOnward = token.trip !== start.trip;
    const next = isOnward ? undefined : mover.step(train, token);
    const blocker = next || isOnward ? NOBODY : mover.blocker;
    const queue = queueUnder(topology, token);
    const nextStretch = next ? stretchUnder(mover, topology, next) : -1;
    if (queue && token !== start && (!next || queueUnder(topology, next) !== queue)) {
      list(likely, queue === startQueue && likely.length + unlikely.length === 0);
      // It is tried from there next time, if that is not far enough.
      if (queue === startQueue || next) {
        return { likely, unlikely, blocker: NOBODY, last: token, filling };
      }
    } else if (isHeadOn(mover, topology, token, blocker)) {
      // It may have listed the start of this stretch already.
      if (unlikely[0] && stretchUnder(mover, topology, unlikely[0].token!) === stretch) {
        unlikely.shift();
      }
    } else if (isOnward) {
      list(stretch < 0 || !topology.parallels.has(stretch) || isRefuge() ? likely : unlikely);
    } else if (stretch >= 0 && nextStretch !== stretch) {
      const sequel = next || blocker !== NOBODY ? undefined : token.trip.sequel();
      list((sequel?.kind === "stays" ? sequel.isAside : isRefuge()) ? likely : unlikely);
    } else if (!next || (stretch >= 0 && isFirstInStretch)) list(unlikely);
    if (!next) return { likely, unlikely, blocker, last: token, filling };
    isFirstInStretch = nextStretch !== stretch;
    stretch = nextStretch;
    token = next;
  }
  const finish = { token: undefined, isHarmless: true };
  return { likely: [finish, ...likely], unlikely, blocker: NOBODY, last: token, filling };
}

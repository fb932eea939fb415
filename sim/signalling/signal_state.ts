import {
  type Aspect,
  ASPECT_NUMBERS,
  meaningOf,
  MOST_BLOCKS_SEEN,
  NO_SPEED_KMH,
  PLAIN_SIGNAL,
  signalSpeedKmh,
  speedVariable,
} from "../../packs/mod.ts";

/** What a signal shows, and all that its rules and its readers may know of it. It follows from the state. */
export class SignalState {
  /** What it shows, and the index of that in its type. */
  aspect: Aspect = PLAIN_SIGNAL.aspects[0]!;
  aspectIndex = 0;
  /** The interlocking keeps it at danger, whatever its rules say. */
  isBarred = true;
  /** Only its timer keeps it from showing `timedAspect`, which is otherwise `aspect`. */
  isTiming = false;
  timedAspect = this.aspect;
  /** It is cleared for a train that runs by moving block. */
  isMovingBlock = false;
  /** It is barred, but lets one train by at low speed. */
  isCallingOn = false;
  isRouted = false;
  isDiverging = false;
  route = 0;
  routeLimitMps = Infinity;
  /** How many blocks beyond it the interlocking would let a train into, and how many the aspects do. */
  freeBlocks = 0;
  clearBlocks = 0;
  next: SignalState | undefined;

  /** One that later surveys leave alone. */
  copy(): SignalState {
    const detached = (state: SignalState, next?: SignalState): SignalState => {
      const copy = new SignalState();
      return Object.assign(copy, state, { read: copy.read, next });
    };
    return detached(this, this.next && detached(this.next));
  }

  /** Gives a variable of a rule. */
  readonly read = (name: string): number => {
    const { next } = this;
    switch (name) {
      case "NEXT_ASPECT":
        return next ? ASPECT_NUMBERS[next.isCallingOn ? "danger" : next.aspect.means] : 0;
      case "NEXT_SPEED":
        return !next ? NO_SPEED_KMH : next.isCallingOn ? 0 : signalSpeedKmh(next.aspect);
      case "NEXT_DIVERGING":
        return Number(next?.isDiverging ?? false);
      case "NEXT_ROUTE":
        return next?.route ?? 0;
      case "NEXT_TIMING":
        return Number(next?.isTiming ?? false);
      case "ASPECT":
        return ASPECT_NUMBERS[meaningOf(this.aspect, this.isCallingOn)];
      case "SIGNAL_SPEED":
        return signalSpeedKmh(this.aspect, this.isCallingOn);
      case "CALLING_ON":
        return Number(this.isCallingOn);
      case "FREE_BLOCKS":
        return this.freeBlocks;
      case "ROUTED":
        return Number(this.isRouted);
      case "DIVERGING":
        return Number(this.isDiverging);
      case "ROUTE":
        return this.route;
      case "ROUTE_SPEED":
        return speedVariable(this.routeLimitMps);
      case "TIMING":
        return Number(this.isTiming);
      case "MOVING_BLOCK":
        return Number(this.isMovingBlock);
    }
    if (!name.startsWith("NEXT_")) return Number(name === this.aspect.variable);
    const shown = next?.aspect.variable ?? "";
    return Number(name.length === "NEXT_".length + shown.length && name.endsWith(shown));
  };
}

/** What stands for the next signal where the way to it is shut. */
export const SHUT_WAY: Readonly<SignalState> = new SignalState();

/** What stands for the signal where there is none to come. */
export const OPEN_WAY: Readonly<SignalState> = Object.assign(new SignalState(), {
  aspect: PLAIN_SIGNAL.aspects[2]!,
  timedAspect: PLAIN_SIGNAL.aspects[2]!,
  isBarred: false,
  freeBlocks: MOST_BLOCKS_SEEN,
  clearBlocks: MOST_BLOCKS_SEEN,
});

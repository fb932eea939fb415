/**
 * A *lane* is one track at one post, in the direction of its trains. A *run* is the lanes that a leg
 * takes, and a *strand* is a chain of lanes that will be one track.
 */
import type { Side } from "../../survey/choices.ts";
import type { Line } from "../../survey/survey.ts";
import type { SpineHalt, Walk } from "../trace/halts.ts";
import type { PatternLeg } from "../trace/legs.ts";
import type { Step } from "../trace/spines.ts";

export interface TrackLane {
  /** In the order that they were made. Where track parts, the earlier lane is the main line. */
  readonly id: number;
  readonly step: Step;
  /** The first leg to take it. */
  readonly leg: PatternLeg;
  /** Where that leg's shape puts it, to the right of the spine. */
  readonly wantedM: number;
  /** It was laid beside another lane, to move a switch. */
  readonly isLead: boolean;
  next: TrackLane[];
  previous: TrackLane[];
  /** The halt whose platform it lies along. */
  halt?: SpineHalt;
  /** Which side that platform is on, and how far away a track that shares it must be. */
  edge?: { readonly side: Side; readonly islandM: number };
  strand?: Strand;
  index: number;
  /** To the right of the spine. */
  offsetM: number;
}

export interface Run extends Walk {
  /** One for each footstep. */
  readonly lanes: TrackLane[];
}

export interface Strand {
  readonly id: number;
  readonly leg: PatternLeg;
  readonly lanes: readonly TrackLane[];
  /** The lanes, of itself or of earlier strands, that it leaves and joins. */
  readonly from: TrackLane | undefined;
  readonly to: TrackLane | undefined;
}

/** Whether two lines are of one railway, and may share track. */
export type Kinship = (a: Line, b: Line) => boolean;

export class LaneMaker {
  #count = 0;

  make(step: Step, leg: PatternLeg, wantedM: number, isLead: boolean): TrackLane {
    const id = this.#count++;
    return {
      id,
      step,
      leg,
      wantedM,
      isLead,
      next: [],
      previous: [],
      halt: undefined,
      edge: undefined,
      strand: undefined,
      index: 0,
      offsetM: wantedM,
    };
  }
}

export function connect(from: TrackLane, to: TrackLane): void {
  if (from.next.includes(to)) return;
  from.next.push(to);
  to.previous.push(from);
}

/** So many posts on along the main line, or back if below 0, or where the track ends. */
export function laneAfter(lane: TrackLane, posts: number): TrackLane {
  let last = lane.strand?.lanes[lane.index + posts];
  if (last) return last;
  last = lane;
  for (let post = 0; post < Math.abs(posts); post++) {
    last = (posts > 0 ? last.next[0] : last.previous[0]) ?? last;
  }
  return last;
}

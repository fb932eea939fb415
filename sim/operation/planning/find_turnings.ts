/** The way of an empty train, which may change ends beyond any junction that it needs another arm of. */
import TinyQueue from "tinyqueue";
import { type LegId, oppositeLeg, type Track } from "../../../packs/mod.ts";
import { type BufferStops, hasBufferBetween } from "../../track/buffer_stops.ts";
import type { Junctions } from "../../track/junctions.ts";
import { legLengthM, type LegPlace } from "../../track/path.ts";
import { isAllowed } from "../../track/shortest_way.ts";
import type { Berth } from "./choose_stops.ts";

export interface ShuntingGround extends Pick<Junctions, "clearancesM"> {
  readonly track: Track;
  readonly buffers: BufferStops;
}

/** Changing ends takes about as long as running this far. */
export const TURNING_M = 300;

/** Its rear goes this far past where it is clear of a junction; or, with no room for that, past the switch. */
const ROOMY_M = 12;
const TIGHT_M = 3;
/** It stays this far from a buffer, or the end of the track. */
const SHORT_OF_END_M = 1;
/** Bounds the search for room to turn in, in a thicket of switches. */
const MOST_TRAILS = 200;

interface Reached {
  readonly leg: LegId;
  /** To the start of this leg. */
  readonly distanceM: number;
  readonly before?: Reached;
  /** Where the train has changed ends since `before`. */
  readonly turning?: LegPlace;
}

/** The place `neededM` on from the start of a leg, by the straightest track that may be run both ways. */
function placeBeyond(
  { track, buffers }: ShuntingGround,
  first: LegId,
  neededM: number,
): LegPlace | undefined {
  const trails: LegPlace[] = [{ leg: first, alongM: neededM }];
  for (let tries = 0; trails.length > 0 && tries < MOST_TRAILS; tries++) {
    const { leg, alongM } = trails.pop()!;
    if (!isAllowed(track, leg) || !isAllowed(track, oppositeLeg(leg))) continue;
    if (hasBufferBetween(buffers, leg, -Infinity, alongM + SHORT_OF_END_M)) continue;
    const beyondM = alongM - legLengthM(track, leg);
    const onward = track.onward[leg]!;
    if (beyondM <= (onward.length > 0 ? 0 : -SHORT_OF_END_M)) return { leg, alongM };
    if (beyondM > 0) trails.push(...onward.map((leg) => ({ leg, alongM: beyondM })).reverse());
  }
  return undefined;
}

/** The ways back from beyond the junction that a train passes from one leg to the next. */
function waysBack(
  ground: ShuntingGround,
  from: LegId,
  entered: Reached,
  lengthM: number,
  weight: number,
): Reached[] {
  const back = oppositeLeg(entered.leg);
  const arms = ground.track.onward[back]!.filter((arm) => arm !== oppositeLeg(from));
  if (arms.length === 0) return [];
  for (const neededM of [lengthM + ground.clearancesM[back]! + ROOMY_M, lengthM + TIGHT_M]) {
    const turning = placeBeyond(ground, entered.leg, neededM);
    const distanceM = entered.distanceM + 2 * neededM * weight + TURNING_M;
    if (turning) return arms.map((leg) => ({ leg, distanceM, before: entered.before, turning }));
  }
  return [];
}

function turningsTo(last: Reached): LegPlace[] {
  const turnings: LegPlace[] = [];
  for (let step: Reached | undefined = last; step; step = step.before) {
    if (step.turning) turnings.push(step.turning);
  }
  return turnings.reverse();
}

/** For each goal, the places where a train changes ends on its shortest way there, if it has one. */
export function findTurnings(
  ground: ShuntingGround,
  { legs, place }: Berth,
  lengthM: number,
  goals: readonly LegPlace[],
  weightOf: (leg: LegId) => number = () => 1,
): (LegPlace[] | undefined)[] {
  const { track, buffers } = ground;
  const queue = new TinyQueue<Reached>([], (a, b) => a.distanceM - b.distanceM || a.leg - b.leg);
  const enter = (from: LegId, entered: Reached): void => {
    queue.push(entered);
    for (const way of waysBack(ground, from, entered, lengthM, weightOf(entered.leg))) {
      queue.push(way);
    }
  };
  const goOn = (from: LegId, distanceM: number, before?: Reached): void => {
    for (const leg of track.onward[from]!) enter(from, { leg, distanceM, before });
  };
  if (!hasBufferBetween(buffers, place.leg, place.alongM - 1, Infinity)) {
    goOn(place.leg, legLengthM(track, place.leg) - place.alongM);
  }
  // It may stand across a junction, and need only draw clear of that.
  for (let index = 1; index < legs.length; index++) {
    const ways = waysBack(
      ground,
      legs[index - 1]!,
      { leg: legs[index]!, distanceM: 0 },
      lengthM,
      1,
    );
    for (const way of ways) queue.push(way);
  }

  const settled = new Map<LegId, Reached>();
  const isAhead = ({ leg, alongM }: LegPlace): boolean =>
    leg === place.leg && alongM > place.alongM;
  const wanted = new Set(goals.filter((goal) => !isAhead(goal)).map(({ leg }) => leg));
  for (let reached = queue.pop(); reached && wanted.size > 0; reached = queue.pop()) {
    const { leg, distanceM } = reached;
    if (settled.has(leg) || !isAllowed(track, leg)) continue;
    settled.set(leg, reached);
    wanted.delete(leg);
    if (!buffers.has(leg)) goOn(leg, distanceM + legLengthM(track, leg) * weightOf(leg), reached);
  }
  return goals.map((goal) =>
    isAhead(goal) ? [] : settled.has(goal.leg) ? turningsTo(settled.get(goal.leg)!) : undefined
  );
}

import TinyQueue from "tinyqueue";
import { GAUGE_TOLERANCE_M, isBackward, type LegId, sectionOf } from "../../packs/mod.ts";
import { berthOf } from "../operation/planning/berth_of.ts";
import type { Berth } from "../operation/planning/choose_stops.ts";
import { hasBufferBetween } from "../track/buffer_stops.ts";
import { legLengthM } from "../track/path.ts";
import type { HaltPlace, Halts } from "./list_halts.ts";
import type { Network } from "./network.ts";
import { type Origin, spanOfBerth } from "./stand.ts";

/** The changes of ends on a way. */
interface Turns {
  readonly isFirstTurned: boolean;
  readonly halts: readonly HaltPlace[];
}

export interface Reach {
  /** The distance, and what each change of ends is worth. */
  readonly costM: number;
  readonly turns: Turns;
}

/** A train's front, on its way along a leg. */
interface Entry extends Reach {
  readonly leg: LegId;
  readonly alongM: number;
  /** The leg before it or, where the train has just set off, all that are under it. */
  readonly before?: Entry;
  readonly under?: readonly LegId[];
  readonly order: number;
}

const TURNING_FIRST_M = 200;
/** A halt nearer than this is where the train stands already. */
const LEAST_MOVE_M = 1;

function berthAt({ layout }: Network, entry: Entry, alongM: number, lengthM: number): Berth {
  const legs: LegId[] = [];
  let coveredM = alongM - legLengthM(layout.track, entry.leg);
  for (let at: Entry | undefined = entry; at && coveredM < lengthM; at = at.before) {
    legs.unshift(...at.under ?? [at.leg]);
    coveredM += legLengthM(layout.track, at.leg);
  }
  return { legs, place: { leg: entry.leg, alongM } };
}

/** The best way from a stand to every halt, changing ends as often as need be. */
export function reachHalts(
  network: Network,
  { byLeg }: Halts,
  origin: Origin,
  weightOf: (leg: LegId) => number,
): Map<HaltPlace, Reach> {
  const { layout: { track }, buffers } = network;
  const { lengthM, cars } = origin.kind.formation;
  const isOpen = (leg: LegId): boolean => {
    const { oneWay, gaugeM } = track.rails[sectionOf(track, leg).rail]!;
    return oneWay !== (isBackward(leg) ? "forward" : "backward") &&
      Math.abs(gaugeM - cars[0]!.vehicle.gaugeM) <= GAUGE_TOLERANCE_M;
  };
  const queue = new TinyQueue<Entry>([], (a, b) => a.costM - b.costM || a.order - b.order);
  let order = 0;
  const setOff = ({ legs, place }: Berth, costM: number, turns: Turns): void =>
    queue.push({ ...place, under: legs, costM, turns, order: order++ });
  setOff(origin.ahead, 0, { isFirstTurned: false, halts: [] });
  setOff(origin.turned, origin.isRoad ? 0 : TURNING_FIRST_M, { isFirstTurned: true, halts: [] });

  const reached = new Map<HaltPlace, Reach>();
  const settled = new Set<LegId>();
  for (let entry = queue.pop(); entry; entry = queue.pop()) {
    const { leg, turns, under } = entry;
    if (!isOpen(leg) || (!under && settled.has(leg))) continue;
    if (!under) settled.add(leg);
    for (const { halt, alongM } of byLeg.get(leg) ?? []) {
      const aheadM = alongM - entry.alongM;
      const costM = entry.costM + aheadM * weightOf(leg);
      if (aheadM < (under ? LEAST_MOVE_M : 0) || costM >= (reached.get(halt)?.costM ?? Infinity)) {
        continue;
      }
      if (hasBufferBetween(buffers, leg, entry.alongM, alongM)) break;
      reached.set(halt, { costM, turns });
      if (halt.turningM === Infinity) continue;
      const span = spanOfBerth(network, berthAt(network, entry, alongM, lengthM), lengthM);
      setOff(berthOf(span, true), costM + halt.turningM, {
        ...turns,
        halts: [...turns.halts, halt],
      });
    }
    if (hasBufferBetween(buffers, leg, entry.alongM - LEAST_MOVE_M, Infinity)) continue;
    const costM = entry.costM + (legLengthM(track, leg) - entry.alongM) * weightOf(leg);
    for (const next of track.onward[leg]!) {
      if (!settled.has(next)) {
        queue.push({ leg: next, alongM: 0, before: entry, costM, turns, order: order++ });
      }
    }
  }
  return reached;
}

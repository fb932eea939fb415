/** Divides a course into *hops* from stand to stand, each with its running time and the track that it needs. */
import type { Call, LegId } from "../../packs/mod.ts";
import type { Course } from "../operation/planning/plan.ts";
import { legIndexAt, type Path } from "../track/path.ts";
import type { Formation } from "../train/formation.ts";
import type { PlannedBraking } from "../train/planned_braking.ts";
import { cellsAlong, cellsFoulOf, type Network } from "./network.ts";
import { readCurveAt, runningCurve } from "./running_curve.ts";

/** From when a cell must be free for a train not to be checked, until it has left; since it set off. */
export interface CellNeed {
  readonly cell: number;
  /** Those on other tracks that it needs too. */
  readonly fouls: readonly number[];
  readonly fromS: number;
  readonly toS: number;
}

interface HopTiming {
  readonly runS: number;
  readonly needs: readonly CellNeed[];
  /** The cells under the train before it, and after it. */
  readonly startCells: readonly number[];
  readonly endCells: readonly number[];
}

export interface Hop extends HopTiming {
  /** The index of the call at its end. */
  readonly call: number;
}

/** For switches to move, and for a driver to see that the way is clear. */
const SETTING_S = 6;
/** A block is looked along this far for its signals. */
const MOST_LEGS_IN_BLOCK = 50;

/** Where a train must wait for a leg: at the signal of its block or, with none, at the cell itself. */
function waitingPlaceM({ layout }: Network, path: Path, index: number, cellM: number): number {
  if (!layout.isGuarded[path.legs[index]!]) return cellM;
  let first = index;
  const earliest = Math.max(0, index - MOST_LEGS_IN_BLOCK);
  while (first > earliest && layout.signalAtEnd[path.legs[first - 1]!]! < 0) first--;
  return path.startsM[first]!;
}

/** Where a train must have got to for another to follow it on to a cell: past the next signal, or a switch at which they may part. */
function clearingPlaceM({ layout }: Network, path: Path, index: number, cellM: number): number {
  if (!layout.isGuarded[path.legs[index]!]) return cellM;
  const isPlain = (leg: LegId): boolean =>
    layout.signalAtEnd[leg]! < 0 && layout.switchAtEnd[leg]! < 0;
  let last = index;
  const latest = Math.min(path.legs.length - 1, index + MOST_LEGS_IN_BLOCK);
  while (last < latest && isPlain(path.legs[last]!)) last++;
  return path.startsM[last + 1]!;
}

function timeHop(
  network: Network,
  path: Path,
  formation: Formation,
  fromM: number,
  toM: number,
  braking: PlannedBraking,
): HopTiming {
  const { lengthM } = formation;
  const curve = runningCurve(network, path, formation, fromM, toM, braking);
  const cells = cellsAlong(network, path, fromM - lengthM, toM);
  const needs = cells.map((at): CellNeed => {
    const waitM = waitingPlaceM(network, path, at.index, at.fromM);
    const clearM = clearingPlaceM(network, path, at.index, at.toM);
    const speedMps = readCurveAt(curve, curve.speedsMps, waitM);
    const seenM = waitM - (speedMps * speedMps) / (2 * braking.comfortableMps2);
    return {
      cell: at.cell,
      fouls: cellsFoulOf(network, at.leg),
      fromS: readCurveAt(curve, curve.timesS, seenM) - SETTING_S,
      toS: readCurveAt(curve, curve.timesS, clearM + lengthM),
    };
  });
  return {
    runS: curve.timesS.at(-1)!,
    needs,
    startCells: cells.filter((at) => at.fromM < fromM).map(({ cell }) => cell),
    endCells: cells.filter((at) => at.toM > toM - lengthM).map(({ cell }) => cell),
  };
}

/** Remembers each hop for the courses that follow. */
export class CourseTimer {
  readonly #network: Network;
  readonly #timings = new Map<Formation, Map<string, HopTiming>>();

  constructor(network: Network) {
    this.#network = network;
  }

  /** A first call where the train only changes ends is the end of no hop. */
  hopsOf(calls: readonly Call[], course: Course, formation: Formation): Hop[] {
    const timings = this.#timings.get(formation) ?? new Map<string, HopTiming>();
    this.#timings.set(formation, timings);
    const paths = course.stages.map(({ route, startsM }): Path => (
      { firstIndex: 0, legs: [...route], startsM: [...startsM] }
    ));
    const hops: Hop[] = [];
    let before = course.calls[0]!;
    course.calls.forEach((planned, call) => {
      if (call === 0 || (calls[call]!.pass && call < calls.length - 1)) return;
      const { stage, atM, braking } = planned;
      const path = paths[stage]!;
      const fromM = stage === before.stage ? before.atM : course.stages[stage]!.startM;
      const first = legIndexAt(path, fromM - formation.lengthM);
      const key = [
        path.legs.slice(first, legIndexAt(path, atM) + 1),
        (fromM - path.startsM[first]!).toFixed(1),
        (atM - fromM).toFixed(1),
      ].join(" ");
      if (!timings.has(key)) {
        timings.set(key, timeHop(this.#network, path, formation, fromM, atM, braking));
      }
      hops.push({ ...timings.get(key)!, call });
      before = planned;
    });
    return hops;
  }
}

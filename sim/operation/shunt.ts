/** A *shunt* is a journey that a player or a script asks for, in place of a timetable's. */
import type { Direction } from "../../packs/mod.ts";
import type { Itinerary } from "../signalling/authority.ts";
import type { PlannedBraking } from "../train/planned_braking.ts";
import type { TrainId } from "../train/train.ts";
import type { ShuntMove } from "./planning/find_moves.ts";

export type RouteEnd =
  /** The train with this headcode, to couple to. */
  | { readonly train: string }
  /** The leading end stops here. With a `direction`, the train stands as one would that had stopped here going that way. */
  | { readonly rail: string; readonly at: number; readonly direction?: Direction };

export interface Shunt {
  readonly end: RouteEnd;
  /** The first is under way. The others are found again after each reversal. */
  readonly moves: readonly ShuntMove[];
  readonly braking: PlannedBraking;
  /** The train that stands where the first move ends, or just beyond. */
  onto: TrainId | null;
  /** Its route is held only until the train has stopped. */
  isCancelled: boolean;
}

export function itineraryOfShunt({ moves }: Shunt): Itinerary {
  const { route, startsM } = moves[0]!;
  return { route, startsM, laterRoutes: moves.slice(1).map((move) => move.route) };
}

/** Whether the move that is under way ends by touching a train. */
export function isDrawingUp({ end, moves, isCancelled }: Shunt): boolean {
  return "train" in end && moves.length === 1 && !isCancelled;
}

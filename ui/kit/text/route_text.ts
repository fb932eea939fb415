import { railLabel, type World } from "../../../packs/mod.ts";
import type { RouteEnd, RouteProgress } from "../../../sim/mod.ts";
import { phrase, t } from "./t.ts";

const PROGRESS: Readonly<Record<RouteProgress["kind"], string>> = {
  "set": phrase("The route is set"),
  "switches": phrase("The switches are moving"),
  "signal-held": phrase("The route waits for a signal that is held"),
  "traffic": phrase("The route waits: other trains must go first"),
  "train": phrase("The route waits for {other}"),
  "target-moving": phrase("The route waits for {other} to stop"),
  "cancelled": phrase("Cancelled. The route stays locked until the train stops"),
};

export function progressText(progress: RouteProgress): string {
  return t(PROGRESS[progress.kind], { other: "other" in progress ? progress.other : "" });
}

/** A train's name, that of the stop or the siding there, or else the place. */
export function endText({ stations, track }: World, end: RouteEnd): string {
  if ("train" in end) return end.train;
  for (const { name, stops, isPublic } of stations) {
    const stop = stops.find(({ rail, atM }) =>
      atM === end.at && railLabel(track.rails, rail) === end.rail
    );
    if (stop) return stop.name === undefined || isPublic ? name : `${name} ${stop.name}`;
  }
  return end.direction
    ? end.rail
    : t("{metres} m on {rail}", { metres: end.at.toFixed(0), rail: end.rail });
}

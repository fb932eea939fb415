/** The stops of trains that carry nobody, and of those that meet to couple. */
import type { Stop } from "../../../packs/mod.ts";
import { otherSide } from "../../train/doors.ts";

/** Each is made once, so that calls at the same stops can be told by them. */
const turnedStops = new WeakMap<Stop, Stop>();
const shutStops = new WeakMap<Stop, Stop>();

/** The same mark, for a train that comes to it from the other way. */
export function turnedStop(stop: Stop): Stop {
  const { rail, atM, direction, side } = stop;
  const turned: Stop = turnedStops.get(stop) ?? {
    rail,
    atM,
    direction: direction === "forward" ? "backward" : "forward",
    side: side === "none" ? side : otherSide(side),
  };
  turnedStops.set(stop, turned);
  return turned;
}

/** The same mark, for a train that opens no doors. */
export function shutStop(stop: Stop): Stop {
  if (stop.side === "none") return stop;
  if (!shutStops.has(stop)) shutStops.set(stop, { ...stop, side: "none" });
  return shutStops.get(stop)!;
}

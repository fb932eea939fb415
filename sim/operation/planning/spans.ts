/** Where trains will stand, if they keep to their courses. */
import type { Stop, Track } from "../../../packs/mod.ts";
import {
  coverPath,
  legLengthM,
  legPlaceOf,
  type PathSpan,
  type Route,
  startPath,
} from "../../track/path.ts";
import { mirroredPath } from "../../train/place_train.ts";
import type { Berth } from "./choose_stops.ts";
import type { Course, Stand } from "./plan.ts";

/** As a train's own path does, a span's reaches this far beyond each end. */
const AROUND_M = 50;

export function spanOn(track: Track, route: Route, frontM: number, lengthM: number): PathSpan {
  const path = startPath(track, route);
  const rearM = frontM - lengthM;
  coverPath(track, route, path, rearM - AROUND_M, frontM + AROUND_M);
  return { path, frontM, rearM };
}

/** Of a train that has come to the mark of a call. */
export function spanAtCall(track: Track, course: Course, call: number, lengthM: number): PathSpan {
  const { stage, atM } = course.calls[call]!;
  return spanOn(track, course.stages[stage]!.route, atM, lengthM);
}

/** The same track, with the rear as the front. */
export function turnedSpan({ path, frontM, rearM }: PathSpan): PathSpan {
  return { path: mirroredPath(path), frontM: 0 - rearM, rearM: 0 - frontM };
}

export function standOf(track: Track, { legs, place }: Berth): Pick<Stand, "route" | "frontM"> {
  const behindM = legs.slice(0, -1).reduce((sum, leg) => sum + legLengthM(track, leg), 0);
  return { route: legs, frontM: behindM + place.alongM };
}

/** Whether a stop's mark is under a span, or within `slackM` of it; and if so, whether the two face the same way. */
export function facingOf(
  track: Track,
  { path, frontM, rearM }: PathSpan,
  stop: Stop,
  slackM: number,
): "same" | "opposite" | undefined {
  const { leg, alongM } = legPlaceOf(track, stop, stop.direction);
  for (const [index, own] of path.legs.entries()) {
    if (own >> 1 !== leg >> 1) continue;
    const atM = own === leg ? path.startsM[index]! + alongM : path.startsM[index + 1]! - alongM;
    if (atM >= rearM - slackM && atM <= frontM + slackM) return own === leg ? "same" : "opposite";
  }
  return undefined;
}

import {
  cos,
  distance,
  normalise,
  openPoints,
  type OwnPlace,
  type PathEnd,
  pathKnots,
  sin,
  splineKnots,
  type SplinePoint,
  splinePointOf,
} from "../../../geometry/mod.ts";
import { metres } from "../../diagnostics/metres.ts";
import { MessageError, msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import type { RailId } from "../../world/track.ts";
import { type AlignmentContext, beginningOf } from "./lay_alignment.ts";
import { cantedPoints, type RailDraft } from "./lay_through_points.ts";
import { SAME_PLACE_M } from "./rail_places.ts";

export function isOnItself(
  { name }: Element<"path">,
  place: Element<"start" | "end"> | undefined,
): boolean {
  return name !== undefined && place?.rail === name && place.at !== undefined;
}

function ownPlace({ at = 0, direction }: { at?: number; direction: string }): OwnPlace {
  return { ownM: at, isBackward: direction === "backward" };
}

function startOf(start: Element<"start">, context: AlignmentContext): SplinePoint | undefined {
  const beginning = beginningOf(start, context);
  if (!beginning) return undefined;
  const { start: position, headingRad, gradient, cantRad = 0 } = beginning;
  if (start.rail === undefined && start.heading === undefined) return { position, cantRad };
  return { position, tangent: normalise([sin(headingRad), gradient, -cos(headingRad)]), cantRad };
}

function endOf(end: Element<"end">, { places, attach }: AlignmentContext): SplinePoint | undefined {
  const place = places.place(end);
  if (!place) return undefined;
  attach(place);
  return splinePointOf(places.sample(place, end.direction));
}

function requireOnItself(place: PathEnd | undefined, open: readonly SplinePoint[]): void {
  if (!place || !("ownM" in place)) return;
  const lengthM = splineKnots(open).at(-1)!.atM;
  if (place.ownM >= 0 && place.ownM < lengthM - SAME_PLACE_M) return;
  throw new MessageError(
    msg("it meets itself at {at}: expected a place before its last <point>, at {length}", {
      at: metres(place.ownM),
      length: metres(lengthM),
    }),
  );
}

export function layPath(
  written: Element<"path">,
  rail: RailId,
  context: AlignmentContext,
): RailDraft | undefined {
  const canted = cantedPoints(written, context.gaugeM, context.problems);
  const start = written.start &&
    (isOnItself(written, written.start)
      ? ownPlace(written.start)
      : startOf(written.start, context));
  const end = written.end &&
    (isOnItself(written, written.end) ? ownPlace(written.end) : endOf(written.end, context));
  if (!canted || (written.start && !start) || (written.end && !end)) return undefined;

  // A point that is written at the very place of an end is that end.
  const isAt = (place: PathEnd | undefined, { position }: SplinePoint): boolean =>
    place !== undefined && "position" in place &&
    distance(place.position, position) <= SAME_PLACE_M;
  const between = canted.slice(
    Number(isAt(start, canted[0]!)),
    canted.length - Number(isAt(end, canted.at(-1)!)),
  );
  const open = openPoints(between, start, end);
  for (const place of [start, end]) requireOnItself(place, open);
  const { knots, meetsItselfM } = pathKnots(between, start, end);
  for (const atM of meetsItselfM) context.attach({ rail, atM });
  return { knots, points: open.map(({ position }) => position), arcs: [] };
}

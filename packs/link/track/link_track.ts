import { type Curve, GeometryError, joinKnots, sampleCurve } from "../../../geometry/mod.ts";
import { type Problems, quoted } from "../../diagnostics/problems.ts";
import { grouped, LIMITS } from "../../limits.ts";
import type { Element } from "../../schema/schema.ts";
import {
  type Rail,
  type RailId,
  railLabel,
  type RailPlace,
  type Track,
} from "../../world/track.ts";
import { Names } from "../names.ts";
import { joinRails } from "./join_rails.ts";
import { type AlignmentContext, layAlignment } from "./lay_alignment.ts";
import { beside, layThroughPoints } from "./lay_through_points.ts";
import { findRing, layingOrder } from "./laying_order.ts";
import { RailPlaces } from "./rail_places.ts";

type WrittenRail = Element<"path" | "circle" | "alignment">;

export interface LinkedTrack {
  readonly track: Track;
  readonly places: RailPlaces;
  /** False if a rail could not be laid. The track is then no use for routing. */
  readonly isWhole: boolean;
}

function requireWithinLimit(lengthM: number): void {
  if (lengthM <= LIMITS.railLengthM) return;
  const [found, limit] = [lengthM, LIMITS.railLengthM].map((metres) =>
    grouped(Math.ceil(metres / 1000))
  );
  throw new GeometryError(`it is ${found} km long, and the limit is ${limit} km`);
}

function layRail(
  written: WrittenRail,
  track: Element<"track">,
  context: AlignmentContext,
): Rail | undefined {
  try {
    if (written.element === "alignment") {
      requireWithinLimit(written.pieces.reduce((sum, { length }) => sum + length, 0));
    }
    const layout = written.element === "alignment"
      ? layAlignment(written, context)
      : layThroughPoints(written, track.gauge, context.problems);
    if (!layout) return undefined;
    const curve = joinKnots(layout.knots);
    requireWithinLimit(curve.lengthM);
    const centres = layout.arcs.map(({ atM, radiusM }) => beside(sampleCurve(curve, atM), radiusM));
    const { name, oneWay } = written;
    return {
      name,
      oneWay,
      curve,
      gaugeM: track.gauge,
      bed: track.bed,
      points: layout.points,
      centres,
    };
  } catch (error) {
    if (!(error instanceof GeometryError)) throw error;
    const name = written.name === undefined ? "" : ` ${quoted(written.name)}`;
    return context.problems.error(
      written,
      `Cannot lay the <${written.element}>${name}: ${error.message}`,
    );
  }
}

/** The rails that must be laid before this one. Its `<end>` may name itself. */
function railsNeeded(written: WrittenRail, own: number, names: Names<RailId>): number[] {
  if (written.element !== "alignment") return [];
  const [start, end] = [written.start, written.end].map((place) =>
    place?.rail === undefined ? undefined : names.find(place.rail, place, "rail")
  );
  return [start, end === own ? undefined : end].filter((rail) => rail !== undefined);
}

export function linkTrack(
  tracks: readonly Element<"track">[],
  unread: ReadonlySet<string>,
  problems: Problems,
): LinkedTrack {
  const owners = tracks.flatMap((track) => track.rails.map(() => track));
  const written = tracks.flatMap((track) => track.rails);
  const names = new Names<RailId>("rail", unread, problems);
  written.forEach((rail, index) => names.add(rail.name, rail, index as RailId));

  const needs = written.map((rail, index) => railsNeeded(rail, index, names));
  const order = layingOrder(needs);
  const ring = findRing(needs, order);
  if (ring.length > 0) {
    const labels = [...ring.slice(0, 10), ring[0]!].map((rail) => quoted(railLabel(written, rail)));
    problems.error(
      written[ring[0]!]!,
      `This rail cannot be laid before itself: ${labels.join(" needs ")}`,
    );
  }

  const curves: (Curve | undefined)[] = written.map(() => undefined);
  const places = new RailPlaces(names, curves, problems);
  const laid: (Rail | undefined)[] = written.map(() => undefined);
  const switches: RailPlace[] = [];
  let segments = 0;
  for (const index of order.filter((rail) => !written[rail]!.broken)) {
    const track = owners[index]!;
    laid[index] = layRail(written[index]!, track, {
      gaugeM: track.gauge,
      places,
      problems,
      offerOwnCurve: (curve) => curves[index] = curve,
      attach: (place) => switches.push(place),
    });
    curves[index] = laid[index]?.curve;
    segments += curves[index]?.spanStartsM.length ?? 0;
    if (segments > LIMITS.railSegments) {
      problems.error(
        written[index]!,
        `With this rail the track passes the limit of ${
          grouped(LIMITS.railSegments)
        } curved segments`,
      );
      break;
    }
  }

  // Where a rail is missing the rest are still joined, so that their gaps and kinks are reported.
  const rails = laid.filter((rail) => rail !== undefined);
  const isWhole = rails.length === written.length;
  const track = joinRails(
    rails,
    written.filter((_, index) => laid[index]),
    isWhole ? switches : [],
    problems,
  );
  return { track, places, isWhole };
}

import { type Curve, GeometryError, joinKnots, sampleCurve } from "../../../geometry/mod.ts";
import {
  locationOf,
  type Problems,
  quoted,
  type SourceLocation,
} from "../../diagnostics/problems.ts";
import { LIMITS } from "../../limits.ts";
import { joined, MessageError, messageOf, msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import {
  type Rail,
  type RailId,
  railLabel,
  type RailPlace,
  type Track,
} from "../../world/track.ts";
import { NameTable } from "../../diagnostics/name_table.ts";
import { checkCant } from "./check_bends.ts";
import { joinRails } from "./join_rails.ts";
import {
  type AlignmentContext,
  closeAlignment,
  layAlignment,
  piecesLengthM,
} from "./lay_alignment.ts";
import { layBeside } from "./lay_beside.ts";
import { beside, layCircle, type RailDraft } from "./lay_through_points.ts";
import { findCycle, topologicalOrder } from "./topological_order.ts";
import { isOnItself, layPath } from "./lay_path.ts";
import { RailPlaces } from "./rail_places.ts";

type WrittenRail = Element<"track">["rails"][number];

export interface LinkedTrack {
  readonly track: Track;
  readonly places: RailPlaces;
  /** False if a rail could not be laid. The track is then no use for routing. */
  readonly isWhole: boolean;
}

function requireWithinLimit(lengthM: number): void {
  if (lengthM <= LIMITS.railLengthM) return;
  throw new MessageError(
    msg("it is {length:,} km long, and the limit is {limit:,} km", {
      length: Math.ceil(lengthM / 1000),
      limit: Math.ceil(LIMITS.railLengthM / 1000),
    }),
  );
}

/**
 * Each rail is laid in two steps: step 2n lays the pieces of rail n, and step 2n + 1 closes it. A place
 * among a rail's pieces needs only the first, so that two rails may end on each other.
 */
function stepsNeeded(written: readonly WrittenRail[], names: NameTable<RailId>): number[][] {
  const stepFor = (place: Element<"start" | "end" | "turnout"> | undefined): number[] => {
    const rail = place?.rail === undefined ? undefined : names.find(place.rail, place, "rail");
    if (rail === undefined) return [];
    const other = written[rail]!;
    const isOnClosingPiece = other.element === "alignment" && other.end &&
      (place?.at ?? 0) > piecesLengthM(other);
    return [2 * rail + (isOnClosingPiece ? 1 : 0)];
  };
  const whole = (place: SourceLocation, name: string, attribute: string): number[] => {
    const rail = names.find(name, place, attribute);
    return rail === undefined ? [] : [2 * rail + 1];
  };
  const firstNeeds = (rail: WrittenRail): number[] => {
    if (rail.element === "alignment") return stepFor(rail.start);
    if (rail.element === "turnout") return stepFor(rail);
    if (rail.element === "circle") return [];
    if (rail.element === "path") {
      return [rail.start, rail.end].filter((place) => !isOnItself(rail, place)).flatMap(stepFor);
    }
    const other = rail.element === "crossover" ? whole(rail, rail.to, "to") : [];
    return [...whole(rail, rail.rail, "rail"), ...other];
  };
  return written.flatMap((rail, index) => [
    firstNeeds(rail),
    [2 * index, ...rail.element === "alignment" ? stepFor(rail.end) : []],
  ]);
}

function layPieces(
  written: WrittenRail,
  rail: RailId,
  context: AlignmentContext,
): RailDraft | undefined {
  if (written.element === "path") return layPath(written, rail, context);
  if (written.element === "circle") return layCircle(written, context.gaugeM, context.problems);
  if (written.element !== "alignment") return layBeside(written, context);
  requireWithinLimit(piecesLengthM(written));
  return layAlignment(written, context);
}

interface Laid {
  readonly layout: RailDraft;
  readonly curve: Curve;
}

/** One of a rail's two steps. The second gets what the first gave. */
function takeStep(
  written: WrittenRail,
  rail: RailId,
  soFar: Laid | undefined,
  context: AlignmentContext,
): Laid | undefined {
  const end = written.element === "alignment" ? written.end : undefined;
  if (soFar && !end) return soFar;
  try {
    const layout = soFar && end
      ? closeAlignment(end, soFar.layout, context)
      : layPieces(written, rail, context);
    if (!layout) return undefined;
    const curve = joinKnots(layout.knots);
    requireWithinLimit(curve.lengthM);
    return { layout, curve };
  } catch (error) {
    if (!(error instanceof GeometryError || error instanceof MessageError)) throw error;
    const name = written.name === undefined ? "" : ` ${quoted(written.name)}`;
    return context.problems.error(
      written,
      msg("Cannot lay the <{element}>{name}: {reason}", {
        element: written.element,
        name,
        reason: messageOf(error),
      }),
    );
  }
}

function railOf(
  written: WrittenRail,
  { gauge, bed, drawn, switchTime: switchTimeS, joints: jointsM }: Element<"track">,
  { layout, curve }: Laid,
): Rail {
  const centres = layout.arcs.map(({ atM, radiusM }) => beside(sampleCurve(curve, atM), radiusM));
  return {
    name: written.name,
    oneWay: written.oneWay,
    place: locationOf(written),
    curve,
    gaugeM: gauge,
    bed,
    ...!drawn && { isHidden: true },
    switchTimeS,
    jointsM,
    points: layout.points,
    centres,
  };
}

function reportCycle(
  cycle: readonly number[],
  written: readonly WrittenRail[],
  problems: Problems,
): void {
  const rails = [...new Set(cycle.map((step) => step >> 1))].slice(0, 10);
  const labels = [...rails, rails[0]!].map((rail) => quoted(railLabel(written, rail)));
  problems.error(
    written[rails[0]!]!,
    msg("This rail cannot be laid before itself: {labels}", {
      labels: joined(labels, msg("needs")),
    }),
  );
}

export function linkTrack(
  tracks: readonly Element<"track">[],
  unread: ReadonlySet<string>,
  problems: Problems,
): LinkedTrack {
  const owners = tracks.flatMap((track) => track.rails.map(() => track));
  const written = tracks.flatMap((track) => track.rails);
  const names = new NameTable<RailId>("rail", unread, problems);
  written.forEach((rail, index) => names.add(rail.name, rail, index as RailId));

  const needs = stepsNeeded(written, names);
  const order = topologicalOrder(needs);
  if (order.length < needs.length) reportCycle(findCycle(needs, order), written, problems);

  const curves: (Curve | undefined)[] = written.map(() => undefined);
  const laid: (Rail | undefined)[] = written.map(() => undefined);
  const halfLaid = new Map<number, Laid | undefined>();
  const switches: RailPlace[] = [];
  const places = new RailPlaces(names, curves, problems);
  const attach = (place: RailPlace): void => void switches.push(place);
  let segments = 0;
  for (const step of order) {
    const index = step >> 1;
    const isClosing = step % 2 === 1;
    const rail = written[index]!;
    const track = owners[index]!;
    const soFar = halfLaid.get(index);
    if (rail.broken || (isClosing && !soFar)) continue;
    const result = takeStep(rail, index as RailId, soFar, {
      gaugeM: track.gauge,
      places,
      problems,
      attach,
    });
    halfLaid.set(index, isClosing ? undefined : result);
    if (isClosing && result) laid[index] = railOf(rail, track, result);
    segments += (result?.curve.spanStartsM.length ?? 0) - (curves[index]?.spanStartsM.length ?? 0);
    curves[index] = result?.curve;
    if (segments > LIMITS.railSegments) {
      problems.error(
        rail,
        msg("With this rail the track passes the limit of {limit:,} curved segments", {
          limit: LIMITS.railSegments,
        }),
      );
      break;
    }
  }

  laid.forEach((rail, index) => rail && checkCant(rail, written[index]!, problems));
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

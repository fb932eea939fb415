import {
  type Alignment,
  alignmentKnots,
  atan2,
  closeKnots,
  curvatureVector,
  type Curve,
  type CurveSample,
  distance,
  type EndCondition,
  joinKnots,
  lerp,
  type Ramp,
  sampleCurve,
  samplePosition,
  sampleTangent,
} from "../../../geometry/mod.ts";
import { metres } from "../../diagnostics/metres.ts";
import type { Problems } from "../../diagnostics/problems.ts";
import { msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import type { RailPlace } from "../../world/track.ts";
import { cantAngleRad } from "./cant_angle.ts";
import { type Arc, beside, type RailDraft } from "./lay_through_points.ts";
import { type RailPlaces, SAME_PLACE_M } from "./rail_places.ts";

type Piece = Element<"alignment">["pieces"][number];

export interface AlignmentContext {
  readonly gaugeM: number;
  readonly places: RailPlaces;
  readonly problems: Problems;
  /** The rail leaves or meets another here. */
  attach(place: RailPlace): void;
}

interface Beginning extends Pick<Alignment, "start" | "headingRad"> {
  readonly gradient: number;
  /** Present when it starts from another rail. */
  readonly cantRad?: number;
}

export function beginningOf(
  start: Element<"start"> | undefined,
  context: AlignmentContext,
): Beginning | undefined {
  if (start?.rail === undefined) {
    if (start?.at !== undefined) {
      return context.problems.error(start, msg('A place on a rail needs rail="…" too'), "at");
    }
    const { x = 0, y = 0, z = 0, heading = 0, permille = 0 } = start ?? {};
    return { start: [x, y, z], headingRad: heading, gradient: permille };
  }
  for (
    const ignored of (["x", "y", "z", "heading"] as const).filter((name) =>
      start[name] !== undefined
    )
  ) {
    context.problems.warn(
      start,
      msg("<start> takes its place from the rail, so {attribute} is ignored", {
        attribute: ignored,
      }),
      ignored,
    );
  }
  const place = context.places.place(start);
  if (!place) return undefined;
  if (Math.abs(start.offset) <= SAME_PLACE_M) context.attach(place);
  const sample = context.places.sample(place, start.direction);
  const [east, up, south] = sampleTangent(sample);
  return {
    start: beside(sample, start.offset),
    headingRad: atan2(east, -south),
    gradient: start.permille ?? up / Math.max(1e-6, Math.sqrt(east * east + south * south)),
    cantRad: sample.cantRad,
  };
}

/** A ramp for each piece. A clothoid runs between the values of its neighbours. */
function pieceRamps(
  pieces: readonly Piece[],
  valueOf: (piece: Exclude<Piece, { element: "clothoid" }>) => number,
): Ramp[] {
  const steady = (piece: Piece | undefined): number =>
    !piece || piece.element === "clothoid" ? 0 : valueOf(piece);
  let toM = 0;
  return pieces.map((piece, index) => {
    const fromM = toM;
    toM += piece.length;
    const [first, last] = piece.element === "clothoid"
      ? [pieces[index - 1], pieces[index + 1]]
      : [piece, piece];
    return { fromM, toM, first: steady(first), last: steady(last) };
  });
}

/** A grade that begins before the last has finished takes over from wherever that had got to. */
function gradientRamps(grades: readonly Element<"grade">[], gradient: number): Ramp[] {
  const ramps: Ramp[] = [{ fromM: 0, toM: Infinity, first: gradient, last: gradient }];
  for (const { at, permille, length } of grades.toSorted((a, b) => a.at - b.at)) {
    const fromM = Math.max(0, at);
    while (ramps.at(-1)!.fromM > fromM) ramps.pop();
    const under = ramps.at(-1)!;
    const first = lerp(under.first, under.last, (fromM - under.fromM) / (under.toM - under.fromM));
    if (length > 0) ramps.push({ fromM, toM: fromM + length, first, last: permille });
    ramps.push({ fromM: fromM + length, toM: Infinity, first: permille, last: permille });
  }
  return ramps;
}

/** A rail that starts from another starts with that one's cant, and eases to its own within this. */
const CANT_EASING_M = 20;

function cantRamps(
  { pieces }: Element<"alignment">,
  { cantRad }: Beginning,
  gaugeM: number,
): Ramp[] {
  const ramps = pieceRamps(pieces, ({ cant }) => cant ? cantAngleRad(cant, gaugeM) : 0);
  const index = ramps.findIndex(({ toM }) => toM > 0);
  const own = ramps[index]!;
  if (cantRad === undefined || cantRad === own.first) return ramps;
  const easedM = pieces[index]!.element === "clothoid" ? own.toM : Math.min(own.toM, CANT_EASING_M);
  return ramps.toSpliced(index, 1, { ...own, toM: easedM, first: cantRad }, {
    ...own,
    fromM: easedM,
    first: own.last,
  });
}

export function meetingAt(curve: Curve, atM: number, sample: CurveSample): EndCondition {
  const { cantRad } = sample;
  return {
    position: samplePosition(sample),
    tangent: sampleTangent(sample),
    curvature: curvatureVector(curve, atM),
    cantRad,
  };
}

export function piecesLengthM({ pieces }: Element<"alignment">): number {
  return pieces.reduce((sum, { length }) => sum + length, 0);
}

function checkGrades(written: Element<"alignment">, problems: Problems): void {
  const lengthM = piecesLengthM(written);
  for (
    const grade of written.grades.filter(({ at }) =>
      at < -SAME_PLACE_M || at > lengthM + SAME_PLACE_M
    )
  ) {
    const found = msg("expected at from 0 to {length}, found {at}", {
      length: metres(lengthM),
      at: metres(grade.at),
    });
    if (written.end && grade.at > 0) {
      problems.warn(
        grade,
        msg("An <end> finds its own gradient, so this <grade> is ignored: {found}", { found }),
        "at",
      );
    } else {problems.error(
        grade,
        msg("This <grade> is off the end of its alignment: {found}", { found }),
        "at",
      );}
  }
}

/** Too short to see, but enough to give a place and a direction to an alignment that is only an `<end>`. */
const STUB_M = 0.001;

/** Lays its pieces. An `<end>` comes later, since it may name a place on these. */
export function layAlignment(
  written: Element<"alignment">,
  context: AlignmentContext,
): RailDraft | undefined {
  const beginning = beginningOf(written.start, context);
  if (!beginning) return undefined;
  const curvature = pieceRamps(
    written.pieces,
    (piece) => piece.element === "curve" ? (piece.turn === "right" ? 1 : -1) / piece.radius : 0,
  );
  const piecesM = curvature.at(-1)?.toM ?? 0;
  if (piecesM === 0 && !written.end) {
    return context.problems.error(
      written,
      msg("<alignment> has no length: expected a <straight>, <curve>, <clothoid> or <end>"),
    );
  }
  const steady = (value: number): Ramp[] => [{ fromM: 0, toM: STUB_M, first: value, last: value }];
  const knots = alignmentKnots({
    start: beginning.start,
    headingRad: beginning.headingRad,
    lengthM: piecesM || STUB_M,
    curvature: piecesM > 0 ? curvature : steady(0),
    cantRad: piecesM > 0
      ? cantRamps(written, beginning, context.gaugeM)
      : steady(beginning.cantRad ?? 0),
    gradient: gradientRamps(written.grades, beginning.gradient),
  });
  const laid = joinKnots(knots);
  const points = [0, ...curvature.map(({ toM }) => toM)].map((atM) =>
    samplePosition(sampleCurve(laid, atM))
  );
  const arcs = curvature.flatMap(({ fromM, toM, first, last }): Arc[] =>
    first === last && first !== 0 && toM > fromM ? [{ atM: fromM, radiusM: 1 / first }] : []
  );

  checkGrades(written, context.problems);
  return { knots, points, arcs };
}

/** Adds the piece that an `<end>` stands for. */
export function closeAlignment(
  end: Element<"end">,
  layout: RailDraft,
  { places, attach }: AlignmentContext,
): RailDraft | undefined {
  const place = places.place(end);
  if (!place) return undefined;
  attach(place);
  const laid = joinKnots(layout.knots);
  const from = meetingAt(laid, laid.lengthM, sampleCurve(laid, laid.lengthM));
  const to = meetingAt(places.curve(place.rail), place.atM, places.sample(place, end.direction));
  const knots = [...layout.knots];
  if (distance(from.position, to.position) > SAME_PLACE_M) closeKnots(knots, from, to);
  return { ...layout, knots, points: [...layout.points, to.position] };
}

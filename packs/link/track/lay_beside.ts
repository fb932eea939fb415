/** Lays the rails that are given by their neighbours: turnouts, crossovers and parallels. */
import {
  addScaled,
  asin,
  closeKnots,
  distance,
  dot,
  type Knot,
  nearestAlongM,
  offsetAtM,
  parallelKnots,
  sampleCurve,
  samplePosition,
  sampleTangent,
  type Shift,
  wrapRingM,
} from "../../../geometry/mod.ts";
import { metres } from "../../diagnostics/metres.ts";
import { locationOf, quoted } from "../../diagnostics/problems.ts";
import { type Message, MessageError, msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import { type AlignmentContext, layAlignment, meetingAt } from "./lay_alignment.ts";
import type { RailDraft } from "./lay_through_points.ts";
import { SAME_PLACE_M } from "./rail_places.ts";

/** Rails further apart than this, or nearer, were not meant to have a crossover. */
const WIDEST_CROSSOVER_M = 50;
const NARROWEST_CROSSOVER_M = 0.5;

/** The angle through which each of two reverse curves turns, to move `offsetM` sideways. */
export function reverseTurnRad(offsetM: number, radiusM: number): number {
  if (Math.abs(offsetM) < SAME_PLACE_M || Math.abs(offsetM) > radiusM) {
    throw new MessageError(
      msg("expected an offset between 1 cm and its radius of {radius}, found {offset}", {
        radius: metres(radiusM),
        offset: metres(Math.abs(offsetM)),
      }),
    );
  }
  return 2 * asin(Math.sqrt(Math.abs(offsetM) / radiusM) / 2);
}

function layTurnout(written: Element<"turnout">, context: AlignmentContext): RailDraft | undefined {
  const { rail, at, direction, radius, offset, length } = written;
  const place = locationOf(written);
  const curveM = radius * reverseTurnRad(offset, radius);
  const curves = (offset > 0 ? ["right", "left"] as const : ["left", "right"] as const).map((
    turn,
  ) => ({ ...place, element: "curve", radius, turn, length: curveM, cant: undefined }) as const);
  const unset = {
    x: undefined,
    y: undefined,
    z: undefined,
    heading: undefined,
    permille: undefined,
  };
  return layAlignment({
    ...written,
    element: "alignment",
    start: { ...place, ...unset, element: "start", rail, at, direction, offset: 0 },
    pieces: [...curves, { ...place, element: "straight", length, cant: undefined }],
    grades: [],
    end: undefined,
  }, context);
}

function layCrossover(
  written: Element<"crossover">,
  { places, attach }: AlignmentContext,
): RailDraft | undefined {
  const from = places.place(written);
  const rail = places.rail(written, written.to, "to");
  if (!from || rail === undefined) return undefined;
  const start = meetingAt(
    places.curve(from.rail),
    from.atM,
    places.sample(from, written.direction),
  );
  const curve = places.curve(rail);
  const abreast = sampleCurve(curve, nearestAlongM(curve, start.position));
  const gapM = distance(start.position, samplePosition(abreast));
  if (gapM > WIDEST_CROSSOVER_M || gapM < NARROWEST_CROSSOVER_M) {
    throw new MessageError(
      msg("expected the rail {to} to be {narrowest} to {widest} m away, found {gap}", {
        to: quoted(written.to),
        narrowest: NARROWEST_CROSSOVER_M,
        widest: WIDEST_CROSSOVER_M,
        gap: metres(gapM),
      }),
    );
  }
  // The closing piece bends most at 5.8 × gap ÷ length².
  const reachM = Math.sqrt(5.8 * gapM * written.radius);
  const atM = nearestAlongM(curve, addScaled(start.position, start.tangent, reachM));
  if (atM < 0 || atM > curve.lengthM) {
    throw new MessageError(
      msg("it needs {reach:0} m, and the rail {to} is not there to meet it", {
        reach: reachM,
        to: quoted(written.to),
      }),
    );
  }
  const direction = dot(sampleTangent(abreast), start.tangent) > 0 ? "forward" : "backward";
  const end = meetingAt(curve, atM, places.sample({ rail, atM }, direction));
  const knots: Knot[] = [{ atM: 0, ...start }];
  closeKnots(knots, start, end);
  attach(from);
  attach({ rail, atM });
  return { knots, points: [start.position, end.position], arcs: [] };
}

function layParallel(
  written: Element<"parallel">,
  { places, attach, problems }: AlignmentContext,
): RailDraft | undefined {
  const stretch = places.stretch(written);
  if (!stretch) return undefined;
  let offsetM = written.offset;
  let freeFromM = stretch.fromM;
  const curve = places.curve(stretch.rail);
  const shown = (atM: number): Message => metres(wrapRingM(curve, atM));
  const passesStart = stretch.toM > curve.lengthM;
  const startOfM = ({ at }: Element<"shift">): number =>
    passesStart && at < stretch.fromM - SAME_PLACE_M ? at + curve.lengthM : at;
  const shifts = written.shifts.toSorted((a, b) => startOfM(a) - startOfM(b)).map(
    (shift): Shift => {
      const fromM = startOfM(shift);
      const toM = fromM + shift.length;
      if (fromM < freeFromM - SAME_PLACE_M || toM > stretch.toM + SAME_PLACE_M) {
        const found = msg("expected it between {earliest} and {latest}, found {from} to {to}", {
          earliest: shown(freeFromM),
          latest: shown(stretch.toM),
          from: shown(fromM),
          to: shown(toM),
        });
        problems.error(
          shift,
          msg("This <shift> overlaps another, or an end of its rail: {found}", { found }),
          "at",
        );
      }
      const byM = shift.offset - offsetM;
      offsetM = shift.offset;
      freeFromM = toM;
      return { fromM, toM, byM };
    },
  );
  if ([written, ...written.shifts].every(({ offset }) => Math.abs(offset) <= SAME_PLACE_M)) {
    throw new MessageError(
      msg("it lies on the rail that it follows: expected an offset, or a <shift> to one"),
    );
  }
  const parallel = { ...stretch, offsetM: written.offset, shifts };
  const knots = parallelKnots(curve, parallel);
  for (const atM of [stretch.fromM, stretch.toM]) {
    if (Math.abs(offsetAtM(parallel, atM)) > SAME_PLACE_M) continue;
    attach({ rail: stretch.rail, atM: wrapRingM(curve, atM) });
  }
  return { knots, points: [knots[0]!.position, knots.at(-1)!.position], arcs: [] };
}

export function layBeside(
  written: Element<"turnout" | "crossover" | "parallel">,
  context: AlignmentContext,
): RailDraft | undefined {
  if (written.element === "turnout") return layTurnout(written, context);
  return written.element === "crossover"
    ? layCrossover(written, context)
    : layParallel(written, context);
}

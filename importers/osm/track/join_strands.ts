/** Makes the strands meet at their switches in position and in heading. */
import { clamp } from "../../../geometry/mod.ts";
import { type PlanPoint, Polyline } from "../../network/maths/polyline.ts";
import type { Mode, TrackPoint } from "../../network/survey/survey.ts";
import {
  type MapStrand,
  STRAND_ENDS,
  type StrandEnd,
  type StrandPlace,
  type StrandShape,
  type StrandShapes,
  toeOf,
} from "./strand.ts";
import { turnoutCurve, type TurnoutLeg } from "./turnout_curve.ts";

/** A turnout is wanted at this many times the least radius. */
const WANTED = { used: 4, other: 2 };
/** No turnout reaches further than this along a track. */
const TURNOUT_REACH_M = 150;
/** Kept between two switches, and between a switch and the end of its track. */
const APART_M = 1;
const END_CLEAR_M = 2;
const LEAST_OWN_M = 3;

/** Where a strand's end has come to lie on its host. */
export function meetingM(shapes: StrandShapes, strand: MapStrand, end: StrandEnd): number {
  const { strand: host, roughM } = strand[end]!;
  const { line, placeM } = shapes.get(host)!;
  if (host === strand && roughM === 0) return 0;
  const reachM = Math.min(TURNOUT_REACH_M, host === strand ? line.lengthM / 4 : Infinity);
  return line.nearest(
    shapes.get(strand)!.meets[end]!,
    placeM(roughM) - reachM,
    placeM(roughM) + reachM,
  ).atM;
}

interface Guest {
  readonly strand: MapStrand;
  readonly end: StrandEnd;
  readonly place: StrandPlace;
}

class Joiner {
  readonly shapes = new Map<MapStrand, StrandShape>();
  readonly #guests: ReadonlyMap<MapStrand, Guest[]>;
  readonly #begun = new Set<StrandPlace>();
  readonly #leastRadiusOfM: (mode: Mode) => number;

  constructor(
    strands: readonly MapStrand[],
    eased: StrandShapes,
    leastRadiusOfM: (mode: Mode) => number,
  ) {
    this.#leastRadiusOfM = leastRadiusOfM;
    const guests = strands.flatMap((strand) =>
      STRAND_ENDS.flatMap((end) => strand[end] ? [{ strand, end, place: strand[end] }] : [])
    );
    this.#guests = Map.groupBy(guests, ({ place }) => place.strand);
    for (const strand of strands) {
      const shape = eased.get(strand);
      if (shape) this.shapes.set(strand, { ...shape, meets: {} });
    }
  }

  /** Its host is joined first, wherever that may move the place where they meet. */
  join(strand: MapStrand, end: StrandEnd): void {
    const place = strand[end];
    if (!place || this.#begun.has(place)) return;
    this.#begun.add(place);
    const host = place.strand;
    if (place.roughM < 2 * TURNOUT_REACH_M) this.join(host, "start");
    if (host.rough.lengthM - place.roughM < 2 * TURNOUT_REACH_M) this.join(host, "end");

    const shape = this.shapes.get(strand)!;
    const { line, placeM } = shape;
    const own = this.#ownLeg(strand, end);
    const curve = this.#curve(strand, this.#hostLeg({ strand, end, place }), own);
    const traced = (point: PlanPoint): TrackPoint => ({
      ...line.at(
        line.nearest(point, Math.min(own.cornerM, curve.toM), Math.max(own.cornerM, curve.toM)).atM,
      ),
      ...point,
    });
    const points = curve.points.map(traced);
    const kept = line.points.filter((_, point) =>
      own.direction * (line.startsM[point]! - curve.toM) > APART_M
    );
    shape.line = new Polyline(
      end === "start" ? [...points, ...kept] : [...kept, ...points.toReversed()],
    );
    shape.meets[end] = points[0];
    shape.tightestM = Math.min(shape.tightestM, curve.radiusM);
    const shiftM = end === "start" ? shape.line.lengthM - line.lengthM : 0;
    shape.placeM = (roughM) => clamp(placeM(roughM) + shiftM, 0, shape.line.lengthM);
  }

  laySlip(slip: MapStrand): void {
    const [first, second] = STRAND_ENDS.map((end) =>
      this.#hostLeg({ strand: slip, end, place: slip[end]! })
    );
    const curve = this.#curve(slip, first!, { ...second!, leastM: LEAST_OWN_M });
    const points = curve.points.map((point) => ({ ...slip.rough.points[0]!, ...point }));
    const meets = { start: points[0], end: points.at(-1) };
    this.shapes.set(slip, {
      line: new Polyline(points),
      placeM: () => 0,
      meets,
      tightestM: curve.radiusM,
    });
  }

  #curve(
    { mode, isUsed }: MapStrand,
    first: TurnoutLeg,
    second: TurnoutLeg,
  ): ReturnType<typeof turnoutCurve> {
    const leastM = this.#leastRadiusOfM(mode);
    return turnoutCurve(first, second, leastM, leastM * (isUsed ? WANTED.used : WANTED.other));
  }

  /** A switch may move back along its host, but never past one that a train from it could take. */
  #hostLeg({ end, place }: Guest): TurnoutLeg {
    const { line, placeM } = this.shapes.get(place.strand)!;
    const direction = toeOf(end, place);
    if (place.roughM === 0 && place === place.strand.end) {
      return { line, cornerM: 0, direction, leastM: 0, mostM: 0 };
    }
    const clearM = Math.min(END_CLEAR_M, line.lengthM / 2);
    const cornerM = clamp(placeM(place.roughM), clearM, line.lengthM - clearM);
    let mostM = (direction > 0 ? line.lengthM - cornerM : cornerM) - clearM;
    for (const other of this.#guests.get(place.strand) ?? []) {
      const aheadM = direction * (other.place.roughM - place.roughM);
      if (aheadM <= 0 || toeOf(other.end, other.place) === direction) continue;
      const isLaid = this.shapes.get(other.strand)?.meets[other.end] !== undefined;
      const roomM = isLaid
        ? direction * (meetingM(this.shapes, other.strand, other.end) - cornerM)
        : aheadM / 2;
      if (aheadM < 2 * TURNOUT_REACH_M) mostM = Math.min(mostM, roomM - APART_M);
    }
    const platformsM = place.strand.stops.filter(({ roughM }) =>
      direction * (roughM - place.roughM) > 0
    )
      .map(({ roughM, reachM }) => Math.abs(roughM - place.roughM) - reachM - END_CLEAR_M);
    return {
      line,
      cornerM,
      direction,
      leastM: 0,
      mostM,
      clearM: Math.max(0, Math.min(...platformsM)),
    };
  }

  /** A turnout leaves room for that at the strand's other end, and moves no switch that is already laid. */
  #ownLeg(strand: MapStrand, end: StrandEnd): TurnoutLeg {
    const { line, meets } = this.shapes.get(strand)!;
    const far = end === "start" ? "end" : "start";
    const cornerM = end === "start" ? 0 : line.lengthM;
    let mostM = strand[far] && !meets[far] ? line.lengthM / 2 : line.lengthM - LEAST_OWN_M;
    for (const guest of this.#guests.get(strand) ?? []) {
      if (!this.shapes.get(guest.strand)?.meets[guest.end]) continue;
      mostM = Math.min(
        mostM,
        Math.abs(meetingM(this.shapes, guest.strand, guest.end) - cornerM) - APART_M,
      );
    }
    return {
      line,
      cornerM,
      direction: end === "start" ? 1 : -1,
      leastM: LEAST_OWN_M,
      mostM: Math.max(mostM, APART_M),
    };
  }
}

export function joinStrands(
  strands: readonly MapStrand[],
  eased: StrandShapes,
  leastRadiusOfM: (mode: Mode) => number,
): StrandShapes {
  const joiner = new Joiner(strands, eased, leastRadiusOfM);
  for (const strand of strands.filter(({ steps }) => steps.length > 0)) {
    for (const end of STRAND_ENDS) joiner.join(strand, end);
  }
  for (const slip of strands.filter(({ steps }) => steps.length === 0)) joiner.laySlip(slip);
  return joiner.shapes;
}

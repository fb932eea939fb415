/** Moves tracks sideways where they are mapped too close for trains to pass. */
import { clamp } from "../../../geometry/mod.ts";
import { curvaturesOf } from "../../network/layout/cant.ts";
import type { PlanTrack } from "../../network/layout/layout.ts";
import { TrackFinder } from "../../network/layout/track_finder.ts";
import { movedBy, Polyline, rightOfM } from "../../network/maths/polyline.ts";
import type { TrackPoint } from "../../network/survey/survey.ts";
import { PLATFORM_ROOM_M } from "./platform_side.ts";
import { STANDARD_GAUGE_M } from "./settle_gauges.ts";
import type { MapStrand } from "./strand.ts";

/** Between centres on the straight; what a car swings out by, times the radius; and the length that a move is spread over each way. */
const TRAM = { gapM: 3.1, swingM2: 14, spreadM: 25 };
const TRAIN = { gapM: 3.7, swingM2: 45, spreadM: 60 };
const MOST_SWING_M = 0.8;
/** Neighbours within this distance may come too close as they are moved. */
const NEIGHBOUR_M = 10;
/** Tracks of different layers that are nearer than this lie one over the other. */
const STACKED_M = 2.8;
const PARALLEL_COSINE = 0.9;
/** From a switch or a crossing, tracks may stay together for this far, and must have parted by the second. */
const TOGETHER_M = 15;
const PARTED_M = 80;
/** The share of a move that a running line makes, beside a siding. */
const RUNNING_SHARE = 0.2;
const TAPER = 1 / 30;
const SLIGHT_M = 0.03;
/** A track that has moved this far is pushed no further. */
const FURTHEST_M = 3.5;
const MOST_ROUNDS = 30;

interface Mover {
  readonly strand: MapStrand;
  readonly line: Polyline<TrackPoint>;
  readonly headingsRad: readonly number[];
  /** To the right, at each point. */
  readonly offsetsM: number[];
  readonly squeezes: Squeeze[];
}

/** Another track beside one point of this one. */
interface Squeeze {
  readonly point: number;
  readonly other: Mover;
  readonly otherPoint: number;
  /** How far to the right it lies, and whether it is drawn the same way. */
  readonly rightM: number;
  readonly sameWay: number;
  readonly isStacked: boolean;
  neededM: number;
}

function partedShare(awayM: number): number {
  return clamp((awayM - TOGETHER_M) / (PARTED_M - TOGETHER_M), 0, 1);
}

function fromSwitchM({ strand, line }: Mover, atM: number): number {
  if (strand.end?.strand === strand && strand.end.roughM === 0) return Infinity;
  return Math.min(strand.start ? atM : Infinity, strand.end ? line.lengthM - atM : Infinity);
}

/** What a platform that is hemmed in needs, on one side of the track. It tapers off past its ends. */
function platformRoomM({ strand, line }: Mover, atM: number, side: number): number {
  const roughM = (atM * strand.rough.lengthM) / line.lengthM;
  return strand.stops.reduce((mostM, { roughM: stopM, reachM, crampedSide }) => {
    if (crampedSide !== side) return mostM;
    const pastM = Math.max(0, Math.abs(roughM - stopM) - reachM - TOGETHER_M);
    return Math.max(mostM, PLATFORM_ROOM_M - pastM * TAPER);
  }, 0);
}

function findSqueezes(
  mover: Mover,
  index: TrackFinder,
  movers: ReadonlyMap<PlanTrack, Mover>,
): void {
  const { line, strand, headingsRad, squeezes } = mover;
  const curvatures = curvaturesOf(line);
  line.points.forEach((here, point) => {
    const hereM = line.startsM[point]!;
    for (const { track, atM, awayM } of index.near(here, NEIGHBOUR_M)) {
      const other = movers.get(track)!;
      if (other === mover && awayM < SLIGHT_M) continue;
      const there = other.line.at(atM);
      const otherPoint = other.line.segmentAt(atM);
      const cosine = Math.cos(other.headingsRad[otherPoint]! - headingsRad[point]!);
      const rightM = rightOfM(here, headingsRad[point]!, there);
      const isAbreast = Math.abs(cosine) > PARALLEL_COSINE &&
        Math.abs(rightM) > PARALLEL_COSINE * awayM - SLIGHT_M;
      if (!isAbreast || (here.layer !== there.layer && here.level !== there.level)) continue;
      const isStacked = here.layer !== there.layer && here.level !== "surface" && awayM < STACKED_M;
      const { gapM, swingM2 } = strand.mode === "tram" && other.strand.mode === "tram"
        ? TRAM
        : TRAIN;
      const side = Math.sign(rightM);
      const neededM = Math.max(
        gapM + Math.min(MOST_SWING_M, swingM2 * Math.abs(curvatures[point]!)),
        platformRoomM(mover, hereM, side),
        platformRoomM(other, atM, -side * Math.sign(cosine)),
      ) *
        partedShare(Math.min(fromSwitchM(mover, hereM), fromSwitchM(other, atM)));
      squeezes.push({
        point,
        other,
        otherPoint,
        rightM,
        sameWay: Math.sign(cosine),
        isStacked,
        neededM,
      });
    }
  });
  for (const beside of Map.groupBy(squeezes, ({ other }) => other).values()) {
    const crossingsM = beside.filter(({ point, rightM, isStacked }, at) =>
      isStacked
        ? !beside[at - 1]?.isStacked || !beside[at + 1]?.isStacked
        : beside[at - 1]?.point === point - 1 && beside[at - 1]!.rightM * rightM <= 0
    ).map(({ point }) => line.startsM[point]!);
    for (const squeeze of crossingsM.length > 0 ? beside : []) {
      const hereM = line.startsM[squeeze.point]!;
      squeeze.neededM *= partedShare(
        crossingsM.reduce((least, atM) => Math.min(least, Math.abs(atM - hereM)), Infinity),
      );
    }
  }
}

function blurred(values: Float64Array): Float64Array {
  const at = (point: number): number => values[clamp(point, 0, values.length - 1)]!;
  const means = new Float64Array(values.length);
  for (let point = 0; point < values.length; point++) {
    means[point] = (at(point - 2) + at(point - 1) + at(point) + at(point + 1) + at(point + 2)) / 5;
  }
  return means;
}

/** A smooth move for each point; or nothing, if the track has room. */
function movesOf({ strand, line, offsetsM, squeezes }: Mover): Float64Array | undefined {
  const { spreadM } = strand.mode === "tram" ? TRAM : TRAIN;
  const reach = Math.ceil(spreadM / (line.lengthM / (offsetsM.length - 1)));
  const pushes = {
    left: new Float64Array(offsetsM.length),
    right: new Float64Array(offsetsM.length),
  };
  let isSqueezed = false;
  for (const { point, other, otherPoint, rightM, sameWay, isStacked, neededM } of squeezes) {
    const gapM = Math.sign(rightM) *
      (rightM + sameWay * other.offsetsM[otherPoint]! - offsetsM[point]!);
    const isSpent = -Math.sign(rightM) * offsetsM[point]! > FURTHEST_M;
    if (neededM - gapM < SLIGHT_M || neededM === 0 || isStacked || isSpent) continue;
    isSqueezed = true;
    const share = strand.isUsed === other.strand.isUsed
      ? 0.5
      : strand.isUsed
      ? RUNNING_SHARE
      : 1 - RUNNING_SHARE;
    const away = rightM > 0 ? pushes.left : pushes.right;
    for (
      let near = Math.max(0, point - reach);
      near <= Math.min(away.length - 1, point + reach);
      near++
    ) {
      const taper = (1 + Math.cos((Math.PI * (near - point)) / (reach + 1))) / 2;
      away[near] = Math.max(away[near]!, share * (neededM - gapM) * taper);
    }
  }
  if (!isSqueezed) return undefined;
  return blurred(blurred(pushes.right.map((pushM, point) => pushM - pushes.left[point]!)));
}

/** Gives each line with as many points as it had. */
export function easeApart(
  lines: ReadonlyMap<MapStrand, Polyline<TrackPoint>>,
): Map<MapStrand, Polyline<TrackPoint>> {
  const movers = new Map(Array.from(lines, ([strand, line]): [PlanTrack, Mover] => [
    { name: "", mode: strand.mode, gaugeM: STANDARD_GAUGE_M, use: "running", line },
    {
      strand,
      line,
      headingsRad: line.startsM.map((atM) => line.headingAt(atM, 5)),
      offsetsM: line.points.map(() => 0),
      squeezes: [],
    },
  ]));
  const index = new TrackFinder(movers.keys());
  for (const mover of movers.values()) findSqueezes(mover, index, movers);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const moves = Array.from(movers.values(), (mover) => ({ mover, movesM: movesOf(mover) }));
    if (moves.every(({ movesM }) => !movesM)) break;
    for (const { mover, movesM } of moves) {
      movesM?.forEach((moveM, point) => mover.offsetsM[point]! += moveM);
    }
  }
  return new Map(
    movers.values().map(({ strand, line, headingsRad, offsetsM }) => [
      strand,
      offsetsM.some((offsetM) => offsetM !== 0)
        ? new Polyline(
          line.points.map((point, at) => ({
            ...point,
            ...movedBy(point, headingsRad[at]!, 0, offsetsM[at]),
          })),
        )
        : line,
    ]),
  );
}

/** The space that trains sweep along a stretch of rail, and where two such spaces meet. */
import {
  type Bounds,
  clamp,
  countAtOrBelow,
  type CurveSample,
  IDENTITY,
  sampleCurve,
} from "../../geometry/mod.ts";
import {
  GAUGE_TOLERANCE_M,
  lineVehiclesByRail,
  ModelMeasurer,
  type RailStretch,
  type Track,
  type Vehicle,
  type World,
} from "../../packs/mod.ts";

/** What holds every train that can run on a rail. */
export interface SweptOutline {
  readonly halfWidthM: number;
  readonly heightM: number;
  /** Over a curve's radius: how far a car's middle swings in, and its ends swing out. */
  readonly centreThrowM2: number;
  readonly endThrowM2: number;
}

/** The track, with an outline for each rail. */
export interface OutlinedTrack {
  readonly track: Track;
  readonly outlines: readonly SweptOutline[];
}

/** A stretch so nearly straight that its trains fit in a box round its chord. */
export interface Chord extends RailStretch {
  readonly from: CurveSample;
  readonly to: CurveSample;
  /** The box in plan: its middle, the way that it lies, and half its size. */
  readonly x: number;
  readonly z: number;
  readonly alongX: number;
  readonly alongZ: number;
  readonly halfLengthM: number;
  readonly halfWidthM: number;
  readonly bounds: Bounds;
  /** Kept once they are made, since a chord is tried against many. */
  halves: readonly [Chord, Chord] | undefined;
}

/** What a model has beyond these is a pantograph or an effect, and no part of the body. */
const MOST_OVERHANG_M = 1.1;
const MOST_HEIGHT_M = 4;
const LEAST_HEIGHT_M = 2;
/** Where a car is too long for its curve, it is not taken to swing further than this. */
const MOST_THROW_M = 2;
/** Where outlines meet is found to within this. */
const FINEST_M = 0.5;
const SHORTEST_CHORD_M = 2;
const LONGEST_CHORD_M = 400;

function outlineOf(
  vehicles: readonly Vehicle[],
  gaugeM: number,
  measurer: ModelMeasurer,
): SweptOutline {
  const outline = {
    halfWidthM: gaugeM / 2,
    heightM: LEAST_HEIGHT_M,
    centreThrowM2: 0,
    endThrowM2: 0,
  };
  for (const { model, lengthM, bogies } of vehicles) {
    const { min, max } = measurer.measure(model, IDENTITY);
    const spanM = bogies.length > 1 ? bogies[0]!.offsetM - bogies.at(-1)!.offsetM : lengthM;
    const halfWidthM = Math.max(-min[0], max[0]);
    outline.halfWidthM = clamp(halfWidthM, outline.halfWidthM, gaugeM / 2 + MOST_OVERHANG_M);
    outline.heightM = clamp(max[1], outline.heightM, MOST_HEIGHT_M);
    outline.centreThrowM2 = Math.max(outline.centreThrowM2, (spanM * spanM) / 8);
    outline.endThrowM2 = Math.max(outline.endThrowM2, (lengthM * lengthM - spanM * spanM) / 8);
  }
  return outline;
}

/** For each rail, that of the vehicles of its gauge: the lines' that can reach it, or else all the world's. */
export function outlinesOf(world: World): SweptOutline[] {
  const { track, services, trains, meshes } = world;
  const consists = new Set([...services, ...trains].map(({ consist }) => consist));
  const all = [...new Set([...consists].flatMap(({ cars }) => cars.map(({ vehicle }) => vehicle)))];
  const byRail = lineVehiclesByRail(world);
  const measurer = new ModelMeasurer(meshes);
  const known = new Map<readonly Vehicle[], Map<number, SweptOutline>>();
  return track.rails.map(({ gaugeM }, rail) => {
    const vehicles = byRail[rail] ?? all;
    const byGauge = known.get(vehicles) ?? new Map<number, SweptOutline>();
    if (!byGauge.has(gaugeM)) {
      const fitting = vehicles.filter((vehicle) =>
        Math.abs(vehicle.gaugeM - gaugeM) <= GAUGE_TOLERANCE_M
      );
      known.set(vehicles, byGauge.set(gaugeM, outlineOf(fitting, gaugeM, measurer)));
    }
    return byGauge.get(gaugeM)!;
  });
}

function chordOf(
  { outlines }: OutlinedTrack,
  rail: Chord["rail"],
  from: CurveSample,
  to: CurveSample,
): Chord {
  const outline = outlines[rail]!;
  const lengthM = to.atM - from.atM;
  const runX = to.x - from.x;
  const runZ = to.z - from.z;
  const planM = Math.sqrt(runX * runX + runZ * runZ) || 1;
  const alongX = runX / planM;
  const alongZ = runZ / planM;
  // Positive in a right-hand curve. The two differ where the curvature changes.
  const firstTurn = from.tangentX * alongZ - from.tangentZ * alongX;
  const lastTurn = alongX * to.tangentZ - alongZ * to.tangentX;
  const curvaturePerM = (firstTurn + lastTurn) / lengthM;
  const inwardM = Math.min(MOST_THROW_M, outline.centreThrowM2 * Math.abs(curvaturePerM));
  const outwardM = Math.min(MOST_THROW_M, outline.endThrowM2 * Math.abs(curvaturePerM));
  // A long chord's box must hold those of its parts, which bow away from it and may bend more sharply.
  const bend = Math.abs(firstTurn) + Math.abs(lastTurn);
  const mostThrowM = (Math.max(outline.centreThrowM2, outline.endThrowM2) * 3 * bend) / lengthM;
  const slackM = lengthM > FINEST_M ? (bend * lengthM) / 4 + Math.min(MOST_THROW_M, mostThrowM) : 0;
  const halfWidthM = outline.halfWidthM + (inwardM + outwardM) / 2 + slackM;
  const halfLengthM = planM / 2 + (slackM > 0 ? bend * halfWidthM : 0);
  const rightM = (Math.sign(curvaturePerM) * (inwardM - outwardM)) / 2;
  const x = (from.x + to.x) / 2 - alongZ * rightM;
  const z = (from.z + to.z) / 2 + alongX * rightM;
  const reachX = Math.abs(alongX) * halfLengthM + Math.abs(alongZ) * halfWidthM;
  const reachZ = Math.abs(alongZ) * halfLengthM + Math.abs(alongX) * halfWidthM;
  const sagM = (Math.abs(to.tangentY - from.tangentY) * lengthM) / 4;
  const bounds: Bounds = {
    min: [x - reachX, Math.min(from.y, to.y) - sagM, z - reachZ],
    max: [x + reachX, Math.max(from.y, to.y) + sagM + outline.heightM, z + reachZ],
  };
  const fromM = from.atM;
  const toM = to.atM;
  return {
    rail,
    fromM,
    toM,
    from,
    to,
    x,
    z,
    alongX,
    alongZ,
    halfLengthM,
    halfWidthM,
    bounds,
    halves: undefined,
  };
}

export function chordsOf(outlined: OutlinedTrack, { rail, fromM, toM }: RailStretch): Chord[] {
  const { curve } = outlined.track.rails[rail]!;
  const chords: Chord[] = [];
  for (let from = sampleCurve(curve, fromM); from.atM < toM;) {
    const span = countAtOrBelow(curve.spanStartsM, from.atM + SHORTEST_CHORD_M);
    const endM = Math.min(toM, from.atM + LONGEST_CHORD_M, curve.spanStartsM[span] ?? Infinity);
    const to = sampleCurve(curve, endM);
    chords.push(chordOf(outlined, rail, from, to));
    from = to;
  }
  return chords;
}

function halvesOf(outlined: OutlinedTrack, chord: Chord): readonly [Chord, Chord] {
  if (chord.halves) return chord.halves;
  const { rail, from, to } = chord;
  const middle = sampleCurve(outlined.track.rails[rail]!.curve, (from.atM + to.atM) / 2);
  return chord.halves = [
    chordOf(outlined, rail, from, middle),
    chordOf(outlined, rail, middle, to),
  ];
}

/** Whether a line along one side of `a`'s box has all of `b`'s beyond it. */
function hasGapTo(a: Chord, b: Chord): boolean {
  const cosine = Math.abs(a.alongX * b.alongX + a.alongZ * b.alongZ);
  const sine = Math.abs(a.alongX * b.alongZ - a.alongZ * b.alongX);
  const aheadM = Math.abs((b.x - a.x) * a.alongX + (b.z - a.z) * a.alongZ);
  const asideM = Math.abs((b.z - a.z) * a.alongX - (b.x - a.x) * a.alongZ);
  return aheadM >= a.halfLengthM + cosine * b.halfLengthM + sine * b.halfWidthM ||
    asideM >= a.halfWidthM + sine * b.halfLengthM + cosine * b.halfWidthM;
}

export function boxesMeet(a: Chord, b: Chord): boolean {
  return a.bounds.min[1] < b.bounds.max[1] && b.bounds.min[1] < a.bounds.max[1] &&
    !hasGapTo(a, b) && !hasGapTo(b, a);
}

/** Adds the parts of `other`, none longer than `lengthM`, whose boxes meet a chord's. */
function gatherNear(
  outlined: OutlinedTrack,
  chord: Chord,
  other: Chord,
  lengthM: number,
  near: Chord[],
): void {
  if (!boxesMeet(chord, other)) return;
  if (other.toM - other.fromM <= lengthM) return void near.push(other);
  for (const half of halvesOf(outlined, other)) gatherNear(outlined, chord, half, lengthM, near);
}

/** The first place on a chord, or the last, at which its outline meets that of any of some others. */
export function edgeOfMeetingM(
  outlined: OutlinedTrack,
  chord: Chord,
  others: readonly Chord[],
  edge: "fromM" | "toM",
): number | undefined {
  const lengthM = Math.max(FINEST_M, chord.toM - chord.fromM);
  const near: Chord[] = [];
  for (const other of others) gatherNear(outlined, chord, other, lengthM, near);
  if (near.length === 0) return undefined;
  if (lengthM === FINEST_M) return chord[edge];
  const halves = halvesOf(outlined, chord);
  const first = edge === "fromM" ? 0 : 1;
  return edgeOfMeetingM(outlined, halves[first], near, edge) ??
    edgeOfMeetingM(outlined, halves[1 - first]!, near, edge);
}

/** Whether trains that stand on two stretches touch. */
export function outlinesMeet(outlined: OutlinedTrack, a: RailStretch, b: RailStretch): boolean {
  const others = chordsOf(outlined, b);
  return chordsOf(outlined, a).some((chord) =>
    edgeOfMeetingM(outlined, chord, others, "fromM") !== undefined
  );
}

/** One track as a `<path>`, and the curve that the engine will make of the very numbers written. */
import {
  abreastM,
  clamp,
  countAtOrBelow,
  type Curve,
  distance,
  joinKnots,
  lerp,
  normalise,
  openPoints,
  type PathEnd,
  pathKnots,
  RADIANS_PER_DEGREE,
  reverseSample,
  sampleCurve,
  splineKnots,
  type SplinePoint,
  splinePointOf,
  type Vector,
} from "../../../geometry/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import type { LongSection } from "../heights/long_section.ts";
import type { DirectionSign, Junction, PlanTrack } from "../layout/layout.ts";
import type { LaidRail } from "../railway/laid_railway.ts";
import { railLimits } from "./rail_limits.ts";
import { thinSamples } from "./thin_samples.ts";
import { bentToMeet, endTangent, samplesOf, type TrackSample } from "./track_samples.ts";

/** What a track in plan lacks to be a rail. */
export interface TrackShape {
  readonly section: LongSection;
  /** At each point of its line. */
  readonly cantsRad: Float64Array;
  readonly crowded: readonly (0 | -1)[];
  /** The top speed of its fastest train. */
  readonly trainKmh: number;
}

interface Meeting {
  readonly place: PathEnd;
  readonly attributes: Attributes;
}

/** A junction this near the end of a track is at that end. */
export const AT_END_M = 0.5;
const POINTS_ON_A_LINE = 2;

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

function directionName(direction: DirectionSign | undefined): string | undefined {
  return direction && (direction > 0 ? "forward" : "backward");
}

function placeAttributes({ track, direction }: Junction, atM: number): Attributes {
  return { rail: track, at: String(atM), direction: direction < 0 ? "backward" : undefined };
}

/** Two switches are at one place or at least 10 cm apart, since rail ends join within 1 cm. */
function meetingOn(other: LaidRail, junction: Junction): Meeting {
  const { lengthM } = other.curve;
  const nearM = other.railM(junction.atM);
  const atM = nearM < Math.min(AT_END_M, lengthM / 2)
    ? 0
    : nearM > lengthM - AT_END_M
    ? Math.floor(lengthM * 1000) / 1000
    : rounded(nearM, 1);
  const sample = sampleCurve(other.curve, atM);
  const place = splinePointOf(junction.direction < 0 ? reverseSample(sample) : sample);
  return { place, attributes: placeAttributes(junction, atM) };
}

function asWritten({ position, cantRad, planM }: TrackSample): TrackSample {
  return {
    planM,
    position: position.map((atM) => rounded(atM, 3)) as unknown as Vector,
    cantRad: rounded(cantRad / RADIANS_PER_DEGREE, 2) * RADIANS_PER_DEGREE,
  };
}

function coordinates([x, y, z]: Vector): Attributes {
  return { x: String(x), y: String(y), z: String(z) };
}

/** A free start whose direction is given, as a ring needs in order to end as it began. */
function aimedStart(sample: TrackSample, [east, up, south]: Vector): Meeting {
  const { position } = asWritten(sample);
  const heading = rounded(Math.atan2(east, -south) / RADIANS_PER_DEGREE, 3);
  const permille = rounded((1000 * up) / Math.hypot(east, south), 2);
  const headingRad = heading * RADIANS_PER_DEGREE;
  const tangent = normalise([Math.sin(headingRad), permille / 1000, -Math.cos(headingRad)]);
  return {
    place: { position, tangent, cantRad: 0 },
    attributes: { ...coordinates(position), heading: String(heading), permille },
  };
}

function pointsXml(points: readonly TrackSample[]): string[] {
  const each = points.map(({ position, cantRad }) =>
    tag("point", { ...coordinates(position), cant: cantRad / RADIANS_PER_DEGREE || undefined })
  );
  return Array.from(
    { length: Math.ceil(each.length / POINTS_ON_A_LINE) },
    (_, row) => each.slice(row * POINTS_ON_A_LINE, (row + 1) * POINTS_ON_A_LINE).join(" "),
  );
}

function interpolation(from: readonly number[], to: readonly number[]): (atM: number) => number {
  return (atM) => {
    const step = clamp(countAtOrBelow(from, atM) - 1, 0, from.length - 2);
    const share = (atM - from[step]!) / (from[step + 1]! - from[step]! || 1);
    return lerp(to[step]!, to[step + 1]!, clamp(share, 0, 1));
  };
}

/** How far along a curve each sample is abreast. */
function railPlacesM(curve: Curve, samples: readonly TrackSample[]): number[] {
  let atM = 0;
  return samples.map(({ position }, index) => {
    const stepM = distance(position, samples[index - 1]?.position ?? position);
    return atM = Math.max(atM, abreastM(curve, atM + stepM, position, 1));
  });
}

/** A track that starts on its own end is the ring that ends on its own start. */
function endsOf(
  { name, line, start, end }: PlanTrack,
): [Junction | undefined, Junction | undefined] {
  const isRing = (start?.track === name && start.atM > line.lengthM - AT_END_M) ||
    (end?.track === name && end.atM < AT_END_M);
  if (!isRing) return [start, end];
  const other = [start, end].find((junction) => junction && junction.track !== name);
  const ownStart = { track: name, atM: 0, direction: 1 } as const;
  return [other, ownStart];
}

export function layRail(
  track: PlanTrack,
  { section, cantsRad, crowded, trainKmh }: TrackShape,
  earlier: ReadonlyMap<string, LaidRail>,
): { rail: LaidRail; xml: string } {
  const junctions = endsOf(track);
  const meetings = junctions.map((junction) =>
    junction && junction.track !== track.name
      ? meetingOn(earlier.get(junction.track)!, junction)
      : undefined
  );
  let samples = samplesOf(track, section, cantsRad, crowded);
  const isRing = junctions[1]?.track === track.name && junctions[1].atM === 0;
  if (isRing) meetings[0] ??= aimedStart(samples[0]!, endTangent(samples, 0));
  const aims = ([0, -1] as const).map((end) => {
    const junction = junctions.at(end);
    const aim = meetings.at(isRing ? 0 : end)?.place as SplinePoint | undefined ??
      (junction && ownAim(samples, junction));
    if (aim) samples = bentToMeet(samples, end, aim);
    return aim;
  });

  const points = thinSamples(samples, aims[0]?.tangent, aims[1]?.tangent)
    .slice(aims[0] ? 1 : 0, aims[1] ? -1 : undefined).map(asWritten);
  const [start, end] = junctions.map((junction, index) => {
    if (meetings[index] || !junction) return meetings[index];
    const open = joinKnots(splineKnots(openPoints(points, meetings[0]?.place, meetings[1]?.place)));
    const lostM = aims[0] && !meetings[0] ? points[0]!.planM : 0;
    const nearM = abreastM(open, junction.atM - lostM, aims[index]!.position, 5);
    const ownM = isRing ? 0 : rounded(clamp(nearM, 0, open.lengthM - 0.1), 1);
    const place = { ownM, isBackward: junction.direction < 0 };
    return { place, attributes: placeAttributes(junction, ownM) };
  });
  const curve = joinKnots(pathKnots(points, start?.place, end?.place).knots);

  const plansM = samples.map(({ planM }) => planM);
  const railsM = railPlacesM(curve, samples).map((atM) => Math.min(atM, curve.lengthM))
    .with(0, 0).with(-1, curve.lengthM);
  const railM = interpolation(plansM, railsM);
  const levels = section.levels.map(({ fromM, toM, level }) => ({
    fromM: railM(fromM),
    toM: railM(toM),
    level,
  }));
  const planM = interpolation(railsM, plansM);
  const limits = railLimits({ track, curve, planM }, cantsRad, trainKmh);
  return {
    rail: { track, curve, levels, limits, railM, planM },
    xml: tag("path", { name: track.name, "one-way": directionName(track.oneWay) }, [
      ...start ? [tag("start", start.attributes)] : [],
      ...pointsXml(points),
      ...end ? [tag("end", end.attributes)] : [],
    ]),
  };
}

/** Where a track meets itself, as its samples have it. */
function ownAim(samples: readonly TrackSample[], { atM, direction }: Junction): SplinePoint {
  const after = samples.findIndex(({ planM }) => planM >= atM);
  const near = samples.slice(Math.max(0, after - 3), after + 3);
  const curve = joinKnots(splineKnots(near));
  const sample = sampleCurve(curve, atM - near[0]!.planM);
  return splinePointOf(direction < 0 ? reverseSample(sample) : sample);
}

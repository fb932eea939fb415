import { clamp, countAtOrBelow, lerp } from "../../../geometry/mod.ts";

/** In plan: x is east, and z is south. */
export interface PlanPoint {
  readonly x: number;
  readonly z: number;
}

export interface PlanPose extends PlanPoint {
  /** As a compass reads. */
  readonly headingRad: number;
}

export interface Nearest {
  readonly atM: number;
  readonly awayM: number;
}

/** Points closer than this are one point. */
const REPEAT_M = 0.05;
/** A search passes over this many segments at once where all are too far away. */
const RUN = 32;

export function apartM(a: PlanPoint, b: PlanPoint): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

/** As a compass reads. */
export function bearingRad(from: PlanPoint, to: PlanPoint): number {
  return Math.atan2(to.x - from.x, from.z - to.z);
}

/** The shorter turn from one bearing to another; positive to the right. */
export function turnRad(fromRad: number, toRad: number): number {
  return toRad - fromRad - 2 * Math.PI * Math.round((toRad - fromRad) / (2 * Math.PI));
}

export function movedBy(
  from: PlanPoint,
  headingRad: number,
  aheadM: number,
  rightM = 0,
): PlanPoint {
  const sin = Math.sin(headingRad);
  const cos = Math.cos(headingRad);
  return { x: from.x + aheadM * sin + rightM * cos, z: from.z - aheadM * cos + rightM * sin };
}

export function rightOfM(from: PlanPoint, headingRad: number, point: PlanPoint): number {
  return (point.x - from.x) * Math.cos(headingRad) + (point.z - from.z) * Math.sin(headingRad);
}

export function aheadOfM(from: PlanPoint, headingRad: number, point: PlanPoint): number {
  return rightOfM(from, headingRad - Math.PI / 2, point);
}

/** Points joined by straight lines. Whatever else a point carries holds as far as the next. */
export class Polyline<Vertex extends PlanPoint = PlanPoint> {
  readonly points: readonly Vertex[];
  readonly startsM: readonly number[];
  readonly lengthM: number;

  /** Needs a point at least. Repeats are dropped, and the last of them is kept. */
  constructor(given: readonly Vertex[]) {
    const points: Vertex[] = [];
    for (const point of given) {
      if (points.length > 0 && apartM(points.at(-1)!, point) < REPEAT_M) points.pop();
      points.push(point);
    }
    if (points.length === 1) points.push({ ...points[0]!, x: points[0]!.x + REPEAT_M });
    let lengthM = 0;
    this.startsM = points.map((point, index) =>
      lengthM += apartM(points[index - 1] ?? point, point)
    );
    this.points = points;
    this.lengthM = lengthM;
  }

  /** Beyond its ends it runs straight on. */
  at(atM: number): Vertex {
    const index = this.segmentAt(atM);
    const from = this.points[index]!;
    const to = this.points[index + 1]!;
    const share = (atM - this.startsM[index]!) / (this.startsM[index + 1]! - this.startsM[index]!);
    return { ...from, x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
  }

  /** Of the chord that reaches this far each way, within its ends. */
  headingAt(atM: number, reachM: number): number {
    const middleM = clamp(atM, 0, this.lengthM);
    return bearingRad(
      this.at(Math.max(0, middleM - reachM)),
      this.at(Math.min(this.lengthM, middleM + reachM)),
    );
  }

  /** The nearest place on the segments that lie between two distances. */
  nearest(point: PlanPoint, fromM = 0, toM = this.lengthM): Nearest {
    let best = { atM: 0, awayM: Infinity };
    const last = this.segmentAt(toM);
    for (let first = this.segmentAt(fromM); first <= last; first += RUN) {
      const end = Math.min(last + 1, first + RUN);
      const runM = this.startsM[end]! - this.startsM[first]!;
      if (apartM(this.points[first]!, point) - runM > best.awayM) continue;
      for (let index = first; index < end; index++) {
        const from = this.points[index]!;
        const to = this.points[index + 1]!;
        const alongX = to.x - from.x;
        const alongZ = to.z - from.z;
        const x = point.x - from.x;
        const z = point.z - from.z;
        const share = clamp((x * alongX + z * alongZ) / (alongX ** 2 + alongZ ** 2), 0, 1);
        const awayM = Math.sqrt((x - share * alongX) ** 2 + (z - share * alongZ) ** 2);
        if (awayM < best.awayM) {
          best = { atM: lerp(this.startsM[index]!, this.startsM[index + 1]!, share), awayM };
        }
      }
    }
    return best;
  }

  between(fromM: number, toM: number): Vertex[] {
    const inside = this.points.filter((_, index) =>
      this.startsM[index]! > fromM && this.startsM[index]! < toM
    );
    return [this.at(fromM), ...inside, this.at(toM)];
  }

  /** Distances from one end to the other, evenly spaced, and about this far apart. */
  stepsM(stepM: number): number[] {
    const count = Math.max(1, Math.round(this.lengthM / stepM));
    return Array.from({ length: count + 1 }, (_, step) => (this.lengthM * step) / count);
  }

  reversed(): Polyline<Vertex> {
    return new Polyline(
      this.points.map(({ x, z }, index) => ({ ...this.points[Math.max(0, index - 1)]!, x, z }))
        .reverse(),
    );
  }

  /** The index of the point that starts it. */
  segmentAt(atM: number): number {
    return clamp(countAtOrBelow(this.startsM, atM) - 1, 0, this.points.length - 2);
  }
}

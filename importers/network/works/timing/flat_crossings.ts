import { lerp, sampleCurve } from "../../../../geometry/mod.ts";
import type { TrackPlace } from "../../layout/layout.ts";
import type { PlanPoint } from "../../maths/polyline.ts";
import type { LaidRail } from "../../railway/laid_railway.ts";

const CELL_M = 25;
/** Rows of cells are this far apart in a key, which is more than the Earth is wide. */
const ROW = 2 ** 21;
/** Rails any nearer than this, one over the other, are for one train at a time. */
const HEADROOM_M = 4;

/** Trains on tracks that are nearer than this would touch. */
const FOULING_M = 3.2;
const MOST_FOUL_M = 60;
/** A branch that crosses its own main line this near their switch is only leaving it. */
const AT_SWITCH_M = 20;

export interface FlatCrossing {
  readonly places: readonly [TrackPlace, TrackPlace];
  /** How far to each side of it a train is in the way of the other track. */
  readonly foulM: number;
}

interface Segment {
  readonly rail: LaidRail;
  readonly index: number;
}

function cellOf({ x, z }: PlanPoint): number {
  return Math.floor(x / CELL_M) + ROW * Math.floor(z / CELL_M);
}

function endsOf({ rail, index }: Segment): [PlanPoint, PlanPoint] {
  const { points } = rail.track.line;
  return [points[index]!, points[index + 1]!];
}

/** How far along one segment the line through another cuts it. */
function shareOf(own: Segment, other: Segment): number {
  const [a, b] = endsOf(own);
  const [c, d] = endsOf(other);
  const side = ({ x, z }: PlanPoint): number => (d.x - c.x) * (z - c.z) - (d.z - c.z) * (x - c.x);
  return side(a) / (side(a) - side(b));
}

function placeOn({ rail, index }: Segment, share: number): TrackPlace & { heightM: number } {
  const { name, line: { startsM } } = rail.track;
  const atM = lerp(startsM[index]!, startsM[index + 1]!, share);
  return { track: name, atM, heightM: sampleCurve(rail.curve, rail.railM(atM)).y };
}

/** The finer the angle, the further. At a switch it is nothing, since the switch has a place of its own. */
function foulReachM(own: Segment, other: Segment): number {
  const isAtSwitch = [own, other].some(({ rail: { track: { line } }, index }) =>
    line.startsM[index]! < AT_SWITCH_M || line.startsM[index + 1]! > line.lengthM - AT_SWITCH_M
  );
  if (isAtSwitch) return 0;
  const [first, second] = [own, other].map(endsOf).map(([a, b]) =>
    Math.atan2(b.x - a.x, b.z - a.z)
  );
  return Math.min(MOST_FOUL_M, FOULING_M / Math.abs(Math.sin(first! - second!)));
}

/** Where two rails cross with no bridge between them. */
export function findFlatCrossings(rails: Iterable<LaidRail>): FlatCrossing[] {
  const cells = new Map<number, Segment[]>();
  const found: FlatCrossing[] = [];
  for (const rail of rails) {
    for (let index = 0; index + 1 < rail.track.line.points.length; index++) {
      const segment = { rail, index };
      const [a, b] = endsOf(segment);
      const corners = [a, b, { x: a.x, z: b.z }, { x: b.x, z: a.z }];
      const met = new Set<Segment>();
      for (const key of cellOf(a) === cellOf(b) ? [cellOf(a)] : new Set(corners.map(cellOf))) {
        const others = cells.get(key) ?? [];
        for (const other of others) {
          if (other.rail === rail) continue;
          const own = shareOf(segment, other);
          const theirs = own >= 0 && own < 1 ? shareOf(other, segment) : NaN;
          if (!(theirs >= 0 && theirs < 1) || met.has(other)) continue;
          met.add(other);
          const here = placeOn(segment, own);
          const there = placeOn(other, theirs);
          if (Math.abs(here.heightM - there.heightM) >= HEADROOM_M) continue;
          found.push({ places: [here, there], foulM: foulReachM(segment, other) });
        }
        others.push(segment);
        cells.set(key, others);
      }
    }
  }
  return found;
}

import { lerp, sampleCurve } from "../../../../geometry/mod.ts";
import type { TrackPlace } from "../../layout/layout.ts";
import type { PlanPoint } from "../../maths/polyline.ts";
import type { LaidRail } from "../../railway/laid_railway.ts";

const CELL_M = 25;
/** Rows of cells are this far apart in a key, which is more than the Earth is wide. */
const ROW = 2 ** 21;
/** Rails any nearer than this, one over the other, are for one train at a time. */
const HEADROOM_M = 4;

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

/** Where two rails cross with no bridge between them. */
export function findFlatCrossings(rails: Iterable<LaidRail>): [TrackPlace, TrackPlace][] {
  const cells = new Map<number, Segment[]>();
  const found: [TrackPlace, TrackPlace][] = [];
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
          if (Math.abs(here.heightM - there.heightM) < HEADROOM_M) found.push([here, there]);
        }
        others.push(segment);
        cells.set(key, others);
      }
    }
  }
  return found;
}

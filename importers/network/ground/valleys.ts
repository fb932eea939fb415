/** On level land, a bridge from one tunnel to another gets a valley: it is the ground that falls there. */
import { distanceToEdgeM, lerp, smoothStep } from "../../../geometry/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { PlanTrack, TrackPlan } from "../layout/layout.ts";
import { apartM, bearingRad, movedBy, type PlanPoint } from "../maths/polyline.ts";
import { runsOf } from "../maths/runs.ts";

export interface Valley {
  readonly middle: PlanPoint;
  readonly ends: readonly [PlanPoint, PlanPoint];
  readonly levelM: number;
  readonly widthM: number;
  readonly bankM: number;
}

/** From portal to portal, and the share of that which must be bridge. */
const SPAN_M = { least: 120, most: 1200 };
const BRIDGED_SHARE = 0.6;
/** To each side of the track. */
const REACH_M = 700;
const DEPTH_M = { least: 16, most: 32, perMetre: 0.06 };
const WIDEST_BANK_M = 90;

function valleysUnder({ line }: PlanTrack): Valley[] {
  const { points, startsM } = line;
  const open = runsOf(points.map(({ level }) => level === "tunnel")).slice(1, -1).filter((
    { value },
  ) => !value);
  return open.flatMap(({ first, end }): Valley[] => {
    const spanM = startsM[end]! - startsM[first]!;
    const bridged = points.slice(first, end).filter(({ level }) => level === "elevated").length /
      (end - first);
    if (spanM < SPAN_M.least || spanM > SPAN_M.most || bridged < BRIDGED_SHARE) return [];
    const middle = line.at(startsM[first]! + spanM / 2);
    const endAt = (rightM: number): PlanPoint => {
      const { x, z } = movedBy(middle, bearingRad(points[first]!, points[end]!), 0, rightM);
      return { x: Math.round(x), z: Math.round(z) };
    };
    const bankM = Math.round(Math.min(WIDEST_BANK_M, spanM / 3));
    const depthM = Math.min(DEPTH_M.most, Math.max(DEPTH_M.least, DEPTH_M.perMetre * spanM));
    return [{
      middle,
      ends: [endAt(-REACH_M), endAt(REACH_M)],
      levelM: -Math.round(depthM),
      widthM: Math.round(spanM - 2 * bankM),
      bankM,
    }];
  });
}

export function findValleys({ tracks }: TrackPlan): Valley[] {
  const valleys: Valley[] = [];
  for (const valley of [...tracks.values()].flatMap(valleysUnder)) {
    if (valleys.every(({ middle, widthM }) => apartM(middle, valley.middle) > widthM)) {
      valleys.push(valley);
    }
  }
  return valleys;
}

export function valleyXml({ ends, levelM, widthM, bankM }: Valley): string {
  return tag(
    "landform",
    { level: levelM, width: widthM, bank: bankM },
    ends.map(({ x, z }) => tag("point", { x, z })),
  );
}

/** As the engine shapes those landforms. */
export function valleyHeightM(valleys: readonly Valley[], { x, z }: PlanPoint): number {
  return valleys.reduce((heightM, { ends: [from, to], levelM, widthM, bankM }) => {
    const awayM = distanceToEdgeM([[from.x, from.z], [to.x, to.z]], [x, z]);
    return lerp(levelM, heightM, smoothStep((awayM - widthM / 2) / bankM));
  }, 0);
}

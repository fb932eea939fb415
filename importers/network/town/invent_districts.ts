import type { Point } from "../../../geometry/mod.ts";
import type { Kit } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import { bearingRad } from "../maths/polyline.ts";
import type { LaidRail, LaidRailway } from "../railway/laid_railway.ts";
import { CellMask } from "./cell_mask.ts";
import { openSpansOf, platformPoints, pointOn, STATION_REACH_M, stepsAlong } from "./reach.ts";

const REACH_M = 450;
const STEP_M = 100;
const LONGEST_M = 1500;
/** Track this near to a district's rail needs none of its own. */
const SHARED_M = 120;
/** A district runs on this far over a tunnel, to be seen round the portal. */
const OVERRUN_M = 225;

interface RailRun {
  readonly rail: LaidRail;
  readonly fromM: number;
  toM: number;
}

/** One of each bundle of tracks in the open. */
function runsOf(laid: LaidRailway, isWanted: (point: Point) => boolean, done: CellMask): RailRun[] {
  const runs: RailRun[] = [];
  for (const [rail, span] of openSpansOf(laid)) {
    const fromM = Math.max(0, span.fromM - OVERRUN_M);
    const toM = Math.min(Math.floor(rail.curve.lengthM), span.toM + OVERRUN_M);
    const placesM = stepsAlong({ fromM, toM }, STEP_M);
    const taken: Point[] = [];
    for (const [index, endM] of placesM.slice(1).entries()) {
      const startM = placesM[index]!;
      const middle = pointOn(rail, (startM + endM) / 2);
      if (done.has(middle) || !isWanted(middle) || endM - startM < 2) continue;
      taken.push(middle);
      const last = runs.at(-1);
      if (last?.rail === rail && last.toM === startM && endM - last.fromM <= LONGEST_M) {
        last.toM = endM;
      } else runs.push({ rail, fromM: startM, toM: endM });
    }
    for (const point of taken) done.addAround(point, SHARED_M);
  }
  return runs;
}

/** The kit's districts and trees, along track in the open and round the stations of tunnels. */
export function inventDistricts(
  { town }: Kit,
  laid: LaidRailway,
  isWanted: (point: Point) => boolean,
): string[] {
  const done = new CellMask(SHARED_M / 3);
  const quarter = (index: number): Attributes => ({
    use: town.quarters[index % town.quarters.length]!.district,
    seed: index + 1,
  });
  const lines = runsOf(laid, isWanted, done).flatMap(({ rail, fromM, toM }, index) => {
    const [start, end] = [fromM, toM].map((atM) => pointOn(rail, atM)).map(([x, z]) => ({ x, z }));
    const heading = Math.round((bearingRad(start!, end!) * 180) / Math.PI + 360) % 90;
    const band = {
      rail: rail.track.name,
      from: Math.floor(fromM),
      to: Math.floor(toM),
      reach: REACH_M,
    };
    return [
      tag("district", { ...quarter(index), ...band, heading }),
      tag("scatter", { use: town.scatter, ...band }),
    ];
  });
  for (const middle of platformPoints(laid)) {
    if (done.has(middle) || !isWanted(middle)) continue;
    done.addAround(middle, SHARED_M);
    const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([east, south]) =>
      tag("point", {
        x: Math.round(middle[0] + east! * STATION_REACH_M),
        z: Math.round(middle[1] + south! * STATION_REACH_M),
      })
    );
    lines.push(tag("district", quarter(lines.length), [corners.join(" ")]));
  }
  return lines;
}

import { curvatureVector, sampleCurve } from "../../../../geometry/mod.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import type { LaidRailway, NaturalGround } from "../../railway/laid_railway.ts";
import { findNeighbours } from "./find_neighbours.ts";
import { loadingGauges } from "./loading_gauges.ts";
import type { SiteRail, SiteSection } from "./site_section.ts";
import { SectionGrid } from "./section_grid.ts";

export interface BuildingSite {
  /** By name. */
  readonly rails: ReadonlyMap<string, SiteRail>;
  readonly grid: SectionGrid;
  readonly ground: NaturalGround;
}

const SECTION_M = 5;
/** A car swings out this many halves of a section before its middle comes to a curve. */
const SWING_AHEAD = 3;

function cutSections(rail: SiteRail, ground: NaturalGround): void {
  const { curve, levels, gauge, track } = rail;
  const count = Math.max(1, Math.round(curve.lengthM / SECTION_M));
  const stepM = curve.lengthM / count;
  const curvatures = Float64Array.from({ length: 2 * count + 1 }, (_, half) => {
    const [x, , z] = curvatureVector(curve, Math.min(curve.lengthM, (half * stepM) / 2));
    return Math.sqrt(x * x + z * z);
  });
  let span = 0;
  for (let index = 0; index < count; index++) {
    const atM = (index + 0.5) * stepM;
    const { x, y, z, tangentX, tangentY, tangentZ, cantRad } = sampleCurve(curve, atM);
    while (span < levels.length - 1 && levels[span]!.toM < atM) span++;
    const { level } = levels[span]!;
    const run = Math.sqrt(tangentX * tangentX + tangentZ * tangentZ);
    let curvature = 0;
    for (let half = -SWING_AHEAD; half <= SWING_AHEAD; half++) {
      curvature = Math.max(curvature, curvatures[2 * index + 1 + half] ?? 0);
    }
    rail.sections.push({
      rail,
      index,
      fromM: index * stepM,
      toM: index === count - 1 ? curve.lengthM : (index + 1) * stepM,
      x,
      y,
      z,
      way: { x: tangentX / run, z: tangentZ / run },
      grade: tangentY,
      overGroundM: y - ground.heightAtM({ x, z }),
      isStreet: level === "surface" && track.line.at(rail.planM(atM)).isStreet === true,
      reachM: gauge.halfWidthM + gauge.swingM2 * curvature,
      leanM: Math.abs(cantRad) * gauge.heightM,
      neighbours: [],
      level,
      isBuilt: false,
      isCarried: false,
      left: undefined,
      right: undefined,
    });
  }
}

export function surveySite(
  { layout, rails, ground }: LaidRailway,
  trains: LineTrains,
): BuildingSite {
  const gauges = loadingGauges(layout, trains);
  const all = Array.from(rails, ([name, laid], order): SiteRail => ({
    ...laid,
    name,
    order,
    gauge: gauges.get(laid.track.name)!,
    sections: [],
    built: [],
  }));
  for (const rail of all) cutSections(rail, ground);
  const sections: SiteSection[] = all.flatMap((rail) => rail.sections);
  const grid = new SectionGrid(sections);
  for (const section of sections) section.neighbours.push(...findNeighbours(section, grid));
  return { rails: new Map(all.map((rail) => [rail.name, rail])), grid, ground };
}

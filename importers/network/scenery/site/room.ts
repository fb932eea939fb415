/** How much room there is beside a section, above it and below. Nothing is built without asking. */
import {
  footwayOf,
  type Hand,
  handTowards,
  type Neighbour,
  type SiteSection,
} from "./site_section.ts";

/** From one height to another, above a section's rails. */
export type HeightBand = readonly [lowM: number, highM: number];

/** Wheels and rails share all that is lower than this with the things beside them. */
const TRAIN_FOOT_M = 0.2;
/** For a pantograph's base, and for what is not known of a roof. */
const OVER_ROOF_M = 0.6;
/** Kept between a train and anything that is not its platform. */
export const MARGIN_M = 0.1;

/** How far a section's trains reach from the plumb line of its rail. */
export function sweptM({ reachM, leanM }: SiteSection): number {
  return reachM + leanM + MARGIN_M;
}

export function trainTopM({ rail }: SiteSection): number {
  return rail.gauge.heightM + OVER_ROOF_M;
}

export function runsThrough({ section, upM }: Neighbour, [lowM, highM]: HeightBand): boolean {
  return upM + TRAIN_FOOT_M < highM && upM + trainTopM(section) > lowM;
}

/** How far to one hand a neighbour's rail is, at its nearest. */
export function nearestM({ leastM, mostM }: Neighbour, hand: Hand): number {
  return hand > 0 ? leastM : -mostM;
}

export function isTo(neighbour: Neighbour, hand: Hand): boolean {
  return nearestM(neighbour, -hand as Hand) < 0.05;
}

/** How far to one hand it is to the first train or platform of some neighbours, within a band. */
export function roomM(
  section: SiteSection,
  hand: Hand,
  band: HeightBand,
  neighbours: readonly Neighbour[] = section.neighbours,
): number {
  let leastM = Infinity;
  for (const neighbour of neighbours) {
    if (!isTo(neighbour, hand) || !runsThrough(neighbour, band)) continue;
    const platformM = footwayOf(neighbour.section, handTowards(section, neighbour))?.backM ?? 0;
    const takenM = Math.max(platformM, sweptM(neighbour.section));
    leastM = Math.min(leastM, nearestM(neighbour, hand) - takenM);
  }
  return leastM;
}

/** Whether no neighbour's train is in a band between two distances to the right. */
export function isFree(
  neighbours: readonly Neighbour[],
  leftM: number,
  rightM: number,
  band: HeightBand,
): boolean {
  return neighbours.every((neighbour) => {
    const takenM = sweptM(neighbour.section);
    return !runsThrough(neighbour, band) || neighbour.leastM - takenM > rightM ||
      neighbour.mostM + takenM < leftM;
  });
}

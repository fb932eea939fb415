/** Where people may be led: clear of every train and platform, and of the ways that are built already. */
import { lerp } from "../../../../geometry/mod.ts";
import { apartM, type PlanPoint } from "../../maths/polyline.ts";
import { sweptM, trainTopM } from "../site/room.ts";
import { footwayOf, type SiteSection } from "../site/site_section.ts";
import type { BuildingSite } from "../site/survey_site.ts";

/** On the middle of a floor. */
export interface WayPoint extends PlanPoint {
  readonly y: number;
}

interface Footprint extends WayPoint {
  readonly halfM: number;
  /** Two that are level, at one height, may cross. */
  readonly isLevel: boolean;
}

export const PASSAGE_HEIGHT_M = 2.7;
export const PASSAGE_WIDTH_M = 2.6;
/** The frame of its door stands out this far. */
export const FRAME_M = 0.15;
const STEP_M = 1.2;
const SEARCH_M = 13;
/** What a passage that is not a platform's own stairs keeps clear of, round each rail. */
const TUNNEL = { halfM: 2.9, lowM: -1, highM: 5 };
const DECK = { halfM: 3.7, lowM: -2.6, highM: 5 };
const WIRE_TOP_M = 6.5;
const OVER_PLATFORM_M = 5.9;
const CELL_M = 8;

export function pointsAlong(from: WayPoint, to: WayPoint): WayPoint[] {
  const count = Math.max(1, Math.ceil(apartM(from, to) / STEP_M));
  return Array.from({ length: count + 1 }, (_, step) => between(from, to, step / count));
}

export function between(from: WayPoint, to: WayPoint, share: number): WayPoint {
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: lerp(from.z, to.z, share),
  };
}

function footprintsOf(points: readonly WayPoint[], halfM: number): Footprint[] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]!;
    return pointsAlong(from, to).map((point) => ({ ...point, halfM, isLevel: from.y === to.y }));
  });
}

function keyOf({ x, z }: PlanPoint, east = 0, south = 0): string {
  return `${Math.floor(x / CELL_M) + east} ${Math.floor(z / CELL_M) + south}`;
}

function fouls(
  foot: Footprint,
  section: SiteSection,
  own: ReadonlySet<object> | undefined,
): boolean {
  const { way, level, rail } = section;
  const eastM = foot.x - section.x;
  const southM = foot.z - section.z;
  const aheadM = eastM * way.x + southM * way.z;
  if (Math.abs(aheadM) > (section.toM - section.fromM) / 2 + (own ? STEP_M : foot.halfM)) {
    return false;
  }
  const rightM = southM * way.x - eastM * way.z;
  const asideM = Math.abs(rightM) - foot.halfM;
  const upM = foot.y - section.y - aheadM * section.grade;
  const slackM = foot.isLevel ? 0 : STEP_M / 2;
  const isIn = (halfM: number, lowM: number, highM: number): boolean =>
    asideM < halfM && upM - slackM < highM && upM + PASSAGE_HEIGHT_M + slackM > lowM;

  const hasWire = level !== "tunnel" && rail.gauge.collections.has("wire");
  if (isIn(sweptM(section) + FRAME_M, -0.9, hasWire ? WIRE_TOP_M : trainTopM(section))) return true;
  const platform = footwayOf(section, rightM > 0 ? 1 : -1);
  if (platform && !own?.has(platform.owner) && isIn(platform.backM, -1, OVER_PLATFORM_M)) {
    return true;
  }
  const { halfM, lowM, highM } = level === "elevated" ? DECK : TUNNEL;
  return !own && isIn(halfM, lowM, highM);
}

export class FootwaySpace {
  readonly #site: BuildingSite;
  readonly #taken = new Map<string, Footprint[]>();

  constructor(site: BuildingSite) {
    this.#site = site;
  }

  /** Stairs may stand on their `own` platforms, and come as near to a train as a platform does. */
  isClearOfTrack(points: readonly WayPoint[], widthM: number, own?: ReadonlySet<object>): boolean {
    return footprintsOf(points, widthM / 2).every((foot) =>
      !this.#site.grid.near(foot, SEARCH_M).some((section) => fouls(foot, section, own))
    );
  }

  /** `others` are ways that are not built yet. */
  isClearOfWays(
    points: readonly WayPoint[],
    widthM: number,
    others: readonly (readonly WayPoint[])[] = [],
  ): boolean {
    const planned = others.flatMap((other) => footprintsOf(other, widthM / 2));
    return footprintsOf(points, widthM / 2).every((foot) => {
      const meets = (other: Footprint): boolean =>
        Math.abs(foot.y - other.y) < PASSAGE_HEIGHT_M + 0.3 &&
        !(foot.isLevel && other.isLevel && foot.y === other.y) &&
        apartM(foot, other) < foot.halfM + other.halfM + 0.1;
      return !planned.some(meets) && !this.#taken.get(keyOf(foot))?.some(meets);
    });
  }

  take(points: readonly WayPoint[], widthM: number): void {
    for (const foot of footprintsOf(points, widthM / 2)) {
      for (const east of [-1, 0, 1]) {
        for (const south of [-1, 0, 1]) {
          const key = keyOf(foot, east, south);
          if (!this.#taken.get(key)?.push(foot)) this.#taken.set(key, [foot]);
        }
      }
    }
  }
}

/** A *face* is a platform on one hand of one rail. The two faces of an island share a floor. */
import type { Level } from "../../../../packs/mod.ts";
import type { PlanPlatform, TrackPlan } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import type { StationSite, TripPattern } from "../../survey/survey.ts";
import { within } from "../site/runs.ts";
import {
  type Hand,
  HANDS,
  sectionsIn,
  type SiteRail,
  type SiteSection,
  type SiteSpan,
} from "../site/site_section.ts";

export interface PlatformFace extends SiteSpan {
  readonly site: StationSite;
  readonly rail: SiteRail;
  readonly hand: Hand;
  /** With the floor that runs on past its ends. */
  readonly whole: SiteSpan;
  readonly sections: readonly SiteSection[];
  readonly level: Level;
  readonly isStreet: boolean;
  readonly floorM: number;
  /** Those that call at it. */
  readonly patterns: readonly TripPattern[];
}

/** The floor that the kit's pieces are made for. */
export const KIT_FLOOR_M = 1.1;
/** A hall runs on past its platform, to take in the stairs and the starting signal. */
export const BEYOND_HALL_M = 9;
export const BEYOND_OPEN_M = 2;
/** Up to this a platform in the open is a tram's, with shelters. */
const LOW_M = 0.6;
const FULL_BACK_M = { hall: 7.5, open: 5.6, low: 4.6 };

export function isLow({ floorM, level }: PlatformFace): boolean {
  return floorM <= LOW_M && level !== "tunnel";
}

/** How far from its rail it reaches where nothing is in its way. */
export function fullBackM(face: PlatformFace): number {
  return FULL_BACK_M[face.level === "tunnel" ? "hall" : isLow(face) ? "low" : "open"];
}

function commonest(levels: readonly Level[]): Level {
  return [...Map.groupBy(levels, (level) => level)].sort((a, b) =>
    b[1].length - a[1].length
  )[0]![0];
}

function patternsByPlatform({ courses }: TrackPlan): Map<PlanPlatform, TripPattern[]> {
  const found = new Map<PlanPlatform, TripPattern[]>();
  for (const [pattern, { berths }] of courses) {
    for (const { platform } of berths) {
      if (!found.get(platform)?.push(pattern)) found.set(platform, [pattern]);
    }
  }
  return found;
}

interface Edge extends Pick<PlatformFace, "site" | "rail" | "hand" | "patterns"> {
  fromM: number;
  toM: number;
}

/** Those of one station that overlap on one hand of a rail are one. */
function edgesOf(layout: TrackPlan, rails: ReadonlyMap<string, SiteRail>): Edge[] {
  const calling = patternsByPlatform(layout);
  const all = layout.platforms.flatMap((platform) => {
    const { site, side } = platform;
    const rail = rails.get(platform.track)!;
    const span = { fromM: rail.railM(platform.fromM), toM: rail.railM(platform.toM) };
    return HANDS.filter((hand) => side !== (hand > 0 ? "left" : "right"))
      .map((hand): Edge => ({ ...span, site, rail, hand, patterns: calling.get(platform) ?? [] }));
  }).sort((a, b) => a.rail.order - b.rail.order || a.hand - b.hand || a.fromM - b.fromM);
  const edges: Edge[] = [];
  for (const edge of all) {
    const last = edges.at(-1);
    const joins = last?.rail === edge.rail && last.hand === edge.hand && last.site === edge.site &&
      edge.fromM <= last.toM;
    if (!joins) edges.push(edge);
    else {
      const patterns = [...last.patterns, ...edge.patterns];
      edges[edges.length - 1] = { ...last, toM: Math.max(last.toM, edge.toM), patterns };
    }
  }
  return edges;
}

/** It also tells each section of its platforms, and puts those of one platform at one level. */
export function platformFaces(
  layout: TrackPlan,
  rails: ReadonlyMap<string, SiteRail>,
  trains: LineTrains,
): PlatformFace[] {
  const edges = edgesOf(layout, rails);
  const usualFloorM = trains.values().next().value?.floorM ?? KIT_FLOOR_M;
  return edges.flatMap((edge, index): PlatformFace | [] => {
    const { rail, hand, patterns } = edge;
    const own = sectionsIn(rail, edge);
    if (own.length === 0) return [];
    const level = commonest(own.map((section) => section.level));
    const beyondM = level === "tunnel" ? BEYOND_HALL_M : BEYOND_OPEN_M;
    const [before, after] = [edges[index - 1], edges[index + 1]]
      .map((other) => other?.rail === rail && other.hand === hand ? other : undefined);
    const whole = within({ fromM: edge.fromM - beyondM, toM: edge.toM + beyondM }, {
      fromM: before ? Math.min(edge.fromM, (before.toM + edge.fromM) / 2) : 0,
      toM: after ? Math.max(edge.toM, (edge.toM + after.fromM) / 2) : rail.curve.lengthM,
    });
    const floorsM = patterns.map(({ line }) => trains.get(line)!.floorM);
    const face: PlatformFace = {
      ...edge,
      whole,
      sections: sectionsIn(rail, whole),
      level,
      isStreet: own.filter(({ isStreet }) => isStreet).length * 2 >= own.length,
      floorM: floorsM.length > 0 ? Math.min(...floorsM) : usualFloorM,
    };
    for (const section of face.sections) {
      if ((section.level === "tunnel") !== (level === "tunnel")) section.level = level;
      section[hand > 0 ? "right" : "left"] = { backM: fullBackM(face), owner: face };
    }
    return face;
  });
}

/**
 * Levels for a railway of which the data gives none. They depend only on the place and the mode, so that
 * tracks side by side agree. A metro is in tunnel in its dense middle, and an outer branch may come out.
 */
import type { Level } from "../../../packs/mod.ts";
import type { TrackPlan } from "../layout/layout.ts";
import { apartM, type PlanPoint } from "../maths/polyline.ts";
import { mean, minBy, quantile } from "../maths/statistics.ts";
import type { Mode, StationSite } from "../survey/survey.ts";

/** A station counts towards the density of those within about this distance. */
const NEIGHBOURHOOD_M = 3000;
/** The share of the stations that are outer ones, if they are at least this far from the densest. */
const OUTER_SHARE = 0.5;
const LEAST_OUTER_M = 5000;
/** A branch comes out only for this many stations. */
const FEWEST_STATIONS = 3;
/** The branches take these in turn, from the longest down. */
const TOWN_LEVELS: readonly Level[] = ["elevated", "surface", "elevated", "tunnel"];
/** One whose stations are this far apart takes these instead, each for a stretch. */
const COUNTRY_SPACING_M = 1600;
const COUNTRY_LEVELS: readonly Level[] = ["surface", "surface", "elevated"];
const COUNTRY_STRETCH_M = 6000;
const CELL_M = 1000;

type Neighbours = Map<StationSite, Set<StationSite>>;

/** The stations of a metro, each with those next to it along a track. */
function metroNeighbours({ tracks, platforms }: TrackPlan): Neighbours {
  const neighbours: Neighbours = new Map();
  for (const [name, along] of Map.groupBy(platforms, ({ track }) => track)) {
    if (tracks.get(name)!.mode !== "metro") continue;
    const sites = along.toSorted((a, b) => a.fromM - b.fromM).map(({ site }) => site);
    sites.forEach((site, index) => {
      const beside = [sites[index - 1], sites[index + 1]].filter((other) => other !== undefined);
      neighbours.set(site, new Set([...neighbours.get(site) ?? [], ...beside]));
    });
  }
  return neighbours;
}

function outerStations(
  sites: readonly StationSite[],
): { outer: Set<StationSite>; middle: StationSite } {
  const densities = sites.map((site) =>
    sites.reduce((sum, other) => sum + Math.exp(-apartM(site, other) / NEIGHBOURHOOD_M), 0)
  );
  const middle = sites[minBy(sites.keys(), (index) => -densities[index]!)!]!;
  const sparse = quantile(densities, OUTER_SHARE);
  const outer = new Set(
    sites.filter((site, index) =>
      densities[index]! <= sparse && apartM(site, middle) > LEAST_OUTER_M
    ),
  );
  return { outer, middle };
}

function stationLevels(neighbours: Neighbours): Map<StationSite, Level> {
  const { outer, middle } = outerStations([...neighbours.keys()]);
  const branches: StationSite[][] = [];
  for (const site of outer) {
    const branch = new Set([site]);
    for (const member of branch) {
      outer.delete(member);
      for (const next of neighbours.get(member)!) if (outer.has(next)) branch.add(next);
    }
    if (branch.size >= FEWEST_STATIONS) branches.push([...branch]);
  }
  const levels = new Map(neighbours.keys().map((site) => [site, "tunnel" as Level]));
  branches.sort((a, b) => b.length - a.length).forEach((branch, rank) => {
    const spacingM = mean(
      branch.flatMap((site) => [...neighbours.get(site)!].map((next) => apartM(site, next))),
    );
    for (const site of branch) {
      const turn = spacingM > COUNTRY_SPACING_M
        ? COUNTRY_LEVELS[
          (rank + Math.floor(apartM(site, middle) / COUNTRY_STRETCH_M)) % COUNTRY_LEVELS.length
        ]
        : TOWN_LEVELS[rank % TOWN_LEVELS.length];
      levels.set(site, turn!);
    }
  });
  return levels;
}

/** A metro is at the level of its nearest station. */
export function inventLevels(layout: TrackPlan): (mode: Mode, point: PlanPoint) => Level {
  let levels: Map<StationSite, Level> | undefined;
  const candidates = new Map<string, StationSite[]>();
  return (mode, point) => {
    if (mode !== "metro") return mode === "monorail" ? "elevated" : "surface";
    levels ??= stationLevels(metroNeighbours(layout));
    const cell = `${Math.floor(point.x / CELL_M)} ${Math.floor(point.z / CELL_M)}`;
    if (!candidates.has(cell)) {
      const sites = [...levels.keys()];
      const nearestM = sites.reduce(
        (least, site) => Math.min(least, apartM(site, point)),
        Infinity,
      );
      candidates.set(cell, sites.filter((site) => apartM(site, point) < nearestM + 3 * CELL_M));
    }
    const nearest = minBy(candidates.get(cell)!, (site) => apartM(site, point));
    return nearest ? levels.get(nearest)! : "tunnel";
  };
}

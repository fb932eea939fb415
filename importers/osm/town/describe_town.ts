import { pointsApartM } from "../../../geometry/mod.ts";
import { msg, plural } from "../../../packs/mod.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { TownReach } from "../../network/town/reach.ts";
import type { MappedTown } from "../../network/town/town.ts";
import type { MappedFootprint } from "./neighbouring_buildings.ts";

export function describeTown(
  town: MappedTown,
  reach: TownReach,
  footprints: readonly MappedFootprint[],
  notes: Notes,
): void {
  const { buildings, streets, areas, waters, trees } = town;
  if (buildings.length + streets.length === 0) return;
  const streetsM = streets.filter(({ kind }) => kind !== "stream").flatMap(({ line }) =>
    line.slice(1).map((point, index) => pointsApartM(line[index]!, point))
  ).reduce((sum, lengthM) => sum + lengthM, 0);
  notes.taken.push(msg(
    "The town within {reach} m of track in the open, and {near} m of stations. Buildings: {buildings:,}; streets and paths: {streets:,} km; areas: {areas:,}; waters: {waters:,}; trees: {trees:,}",
    {
      reach: reach.trackM,
      near: reach.stationM,
      buildings: buildings.length,
      streets: Math.round(streetsM / 1000),
      areas: areas.length,
      waters: waters.length,
      trees: trees.length,
    },
  ));
  const count =
    footprints.filter(({ facts }) => (facts.totalM ?? facts.floors) === undefined).length;
  if (count === 0) return;
  notes.guessed.push(plural(
    count,
    "The height of {count} building, by its use and its neighbours",
    "The heights of {count:,} buildings, by their use and their neighbours",
  ));
}

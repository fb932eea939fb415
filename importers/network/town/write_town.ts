import {
  boxAround,
  edgesOfRings,
  isWithinEdges,
  type Point,
  squareAbout,
} from "../../../geometry/mod.ts";
import { msg, plural } from "../../../packs/mod.ts";
import { mapFile, tag } from "../../writing/xml.ts";
import type { PlanPoint } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import type { Side } from "../survey/choices.ts";
import { builtUpGround } from "./built_up_ground.ts";
import { CellMask } from "./cell_mask.ts";
import { clearBuildings } from "./clear_buildings.ts";
import { cutToSheets } from "./cut_to_sheets.ts";
import { inventDistricts } from "./invent_districts.ts";
import { inventFronts } from "./invent_fronts.ts";
import { inventStreets } from "./invent_streets.ts";
import { PlanGrid } from "./plan_grid.ts";
import { grown } from "./polygons.ts";
import { raiseStreets } from "./raise_streets.ts";
import { skylineOf } from "./reach.ts";
import { SheetWriter } from "./sheet_writer.ts";
import type { MappedTown, Rings } from "./town.ts";
import { TrainSpace } from "./train_space.ts";
import { writeBuilding, writeStreet, writeTrees } from "./write_rows.ts";
import { writeWaters } from "./write_waters.ts";

const NO_TOWN: MappedTown = { buildings: [], streets: [], areas: [], waters: [], trees: [] };
/** The map is silent where it has no road and no building this near. */
const SILENCE_M = 256;
/** A map with fewer buildings than this to a road was made without them. */
const LEAST_BUILDINGS_PER_ROAD = 0.05;
/** Paving round a station or its stairs. */
const FORECOURT_M = 4;

function ambienceXml({ survey, kit: { ambience } }: Brief): string[] {
  const latitude = Math.round(survey.projection.origin.lat);
  return [
    tag("sky", { latitude, month: latitude < 0 ? 11 : 5, cloud: 0.35 }),
    tag("sound", { use: ambience.surroundings }),
    tag("music", { scene: ambience.rideMusic }),
    tag("music", { scene: ambience.menuMusic, during: "menu" }),
  ];
}

function silenceOf({ buildings, streets }: MappedTown): (point: Point) => boolean {
  const mapped = new CellMask(SILENCE_M / 4);
  for (const { rings } of buildings) mapped.add(squareAbout(rings[0]![0]!, 0));
  for (const { kind, line } of streets) {
    if (kind === "road") { for (const point of line) mapped.add(squareAbout(point, 0)); }
  }
  const isEmpty = buildings.length + streets.length === 0;
  return (point) => isEmpty || !mapped.meets(squareAbout(point, SILENCE_M));
}

function insideTest(shapes: readonly Rings[]): (point: Point) => boolean {
  const grid = new PlanGrid<Rings>(SILENCE_M);
  for (const rings of shapes) grid.add(rings, boxAround(rings[0]!));
  return (point) =>
    grid.meeting(squareAbout(point, 0)).some((rings) => isWithinEdges(edgesOfRings(rings), point));
}

/** The sky, and the town: as it is mapped, and invented where it is not. */
export function writeTown(
  brief: Brief,
  laid: LaidRailway,
  given: MappedTown | undefined,
  keepClear: readonly (readonly PlanPoint[])[],
): WrittenFiles {
  const { kit, notes } = brief;
  const { ground } = laid;
  const hasStyles = kit.town.styles.length > 0;
  if (given?.buildings.length && !hasStyles) {
    notes.changes.push(msg("The mapped town is left out: the kit's <town> has no <style>"));
  }
  const town = hasStyles && given ? given : NO_TOWN;
  const isSilent = silenceOf(town);
  const space = new TrainSpace(laid);
  const stations = keepClear.map((outline): Rings => [outline.map(({ x, z }) => [x, z])]);
  const forecourts = grown(stations, FORECOURT_M);

  const roads = town.streets.filter(({ kind }) => kind === "road");
  const lacksBuildings = town.buildings.length < LEAST_BUILDINGS_PER_ROAD * roads.length;
  const invented = hasStyles ? inventStreets(space, isSilent) : [];
  const streets = [...town.streets, ...invented];
  const fronted = [...lacksBuildings ? roads : [], ...invented].filter((it) => it.isResidential);
  const taken = [...town.buildings, ...town.areas].map(({ rings }) => rings);
  const fronts = inventFronts(fronted, {
    streets,
    taken: [...taken, ...town.waters, ...stations],
    space,
  });

  const writer = new SheetWriter(kit);
  const clearances = { space, stations, ground };
  const buildings = [
    ...clearBuildings(town.buildings, clearances, notes),
    ...clearBuildings(fronts, clearances, { ...notes, changes: [] }),
  ];
  for (const building of buildings) writeBuilding(writer, building, ground);
  for (const street of raiseStreets(streets, space, ground, notes)) writeStreet(writer, street);
  for (const rings of forecourts) writer.add("areas", "square", rings);
  const paved = buildings.filter(({ rings }) => !isSilent(rings[0]![0]!));
  for (const rings of builtUpGround(paved)) writer.add("areas", "yard", rings);
  if (town !== NO_TOWN) {
    const reach = skylineOf(laid);
    for (const { kind, rings } of town.areas) {
      for (const piece of cutToSheets(rings, reach)) writer.add("areas", kind, piece);
    }
    writeWaters(writer, town.waters, { reach, space, ground });
  }
  const isOnStation = insideTest(stations);
  const felled = writeTrees(writer, town.trees, space, ({ point }) => isOnStation(point));
  const districts = inventDistricts(kit, laid, isSilent);

  if (felled > 0) {
    notes.changes.push(plural(
      felled,
      "{count} tree is left out: it stands on the railway",
      "{count:,} trees are left out: they stand on the railway",
    ));
  }
  if (lacksBuildings) notes.guessed.push(msg("The houses along the streets: the map has none"));
  if (districts.length > 0) {
    notes.guessed.push(
      town.buildings.length + roads.length > 0
        ? msg("The town, where the map has none")
        : msg("The town, its streets and its trees"),
    );
  }
  const files = new Map([["sky.xml", mapFile(ambienceXml(brief))], ...writer.files()]);
  const votesFor = (side: Side): number => roads.filter(({ keeps }) => keeps === side).length;
  if (votesFor("left") > votesFor("right")) {
    files.set("town/traffic.xml", mapFile([tag("traffic", { side: "left" })]));
  }
  return districts.length > 0 ? files.set("town/districts.xml", mapFile(districts)) : files;
}

import { boxAround, meanPoint, smallestBox } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import type { Notes } from "../survey/survey.ts";
import { PlanGrid, widened } from "./plan_grid.ts";
import { areaM2, difference, grown, intersection } from "./polygons.ts";
import type { Rings, TownBuilding } from "./town.ts";
import { roomShape, type TrainSpace } from "./train_space.ts";

export interface Clearances {
  readonly space: TrainSpace;
  /** Stations and stairs above ground. */
  readonly stations: readonly Rings[];
  readonly ground: NaturalGround;
}

/** From the rails down to the underside of a viaduct. */
const DECK_M = 2;
/** The engine sinks a wall this far, unless it is told where that begins. */
const FOOTING_M = 1;
/** Less than this is not worth a cut, and less than `LEAST_M2` or `LEAST_WIDTH_M` not worth keeping. */
const NICK_M2 = 0.05;
const LEAST_M2 = 8;
const LEAST_WIDTH_M = 1.5;
const LEAST_STOREY_M = 3;
/** With no base at all, a building has no underside. */
const LEAST_BASE_M = 0.1;
/** A building bridges the track only where that runs well inside it. */
const BRIDGED_WIDTH_M = 4;
/** How far to its side a cutting may slope. */
const CUTTING_M = 25;
const CELL_M = 128;

export function floorM({ floorAt, rings }: TownBuilding, ground: NaturalGround): number {
  const [x, z] = floorAt ?? meanPoint(rings[0]!);
  return ground.heightAtM({ x, z });
}

function totalM2(shapes: readonly Rings[]): number {
  return shapes.reduce((sum, rings) => sum + areaM2(rings), 0);
}

function isWorthKeeping(rings: Rings): boolean {
  return areaM2(rings) >= LEAST_M2 &&
    areaM2(rings) / smallestBox(rings[0]!).lengthM >= LEAST_WIDTH_M;
}

/** What is left of a building, or nothing if it is in nobody's way. */
function cleared(
  building: TownBuilding,
  { space, ground }: Clearances,
  stations: readonly Rings[],
): TownBuilding[] | undefined {
  const whole = [building.rings];
  const box = boxAround(building.rings[0]!);
  const near = space.meeting(box);
  if (near.length + stations.length === 0) return undefined;
  const levelM = floorM(building, ground);
  // Beside a cutting, walls go down to the ground as it is dug.
  const lowestM = [
    ...building.rings[0]!.map(([x, z]) => ground.heightAtM({ x, z })),
    ...space.meeting(widened(box, CUTTING_M))
      .flatMap(({ level, railM }) => level === "tunnel" ? [] : railM),
  ].reduce((least, heightM) => Math.min(least, heightM), levelM);
  const footM = building.baseM === undefined ? lowestM - FOOTING_M : levelM + building.baseM;
  const topM = levelM + building.heightM + building.ridgeM;
  const rooms = near.filter((room) => room.topM > footM && room.railM - DECK_M < topM);
  const taken = [...rooms.map(roomShape), ...stations];
  if (taken.length === 0 || totalM2(intersection(whole, taken)) < NICK_M2) return undefined;

  const floorAt = building.floorAt ?? meanPoint(building.rings[0]!);
  const baseM = rooms.reduce((most, room) => Math.max(most, room.topM), -Infinity) - levelM;
  const isOverTunnel = rooms.every(({ level }) => level === "tunnel") && baseM < 0;
  if (isOverTunnel && stations.length === 0) return [{ ...building, floorAt, baseM: 0 }];

  const left = difference(whole, isOverTunnel ? stations : taken).filter(isWorthKeeping);
  const pieces = left.map((rings) => ({
    ...building,
    rings,
    floorAt,
    ...isOverTunnel && { baseM: 0 },
  }));
  if (isOverTunnel || building.heightM - baseM < LEAST_STOREY_M) return pieces;
  const over = difference(intersection(whole, rooms.map(roomShape)), stations)
    .filter((rings) => grown([rings], -BRIDGED_WIDTH_M / 2).length > 0);
  const lifted = { ...building, floorAt, baseM: Math.max(baseM, LEAST_BASE_M) };
  return [...pieces, ...over.map((rings) => ({ ...lifted, rings }))];
}

/** Cuts back, lifts or leaves out each building that is in a train's way or on a station. */
export function clearBuildings(
  buildings: readonly TownBuilding[],
  clearances: Clearances,
  notes: Notes,
): TownBuilding[] {
  const stations = new PlanGrid<Rings>(CELL_M);
  for (const rings of clearances.stations) stations.add(rings, boxAround(rings[0]!));
  const told = new Set<string>();
  return buildings.flatMap((building) => {
    const pieces = cleared(building, clearances, stations.meeting(boxAround(building.rings[0]!)));
    if (!pieces) return building;
    const { name, rings } = building;
    const isAsItWas = pieces[0]?.rings === rings;
    if (isAsItWas || told.has(name)) return pieces;
    told.add(name);
    notes.changes.push(
      pieces.length === 0
        ? msg("The building {name} is left out: it stands on the railway", { name })
        : pieces.some(({ baseM = 0 }) => baseM > (building.baseM ?? 0))
        ? msg("The building {name} is opened, for trains to pass under it", { name })
        : msg("The building {name} is cut back from the railway", { name }),
    );
    return pieces;
  });
}

/** The town of a tile near the eye, with its trim, its real streets, and all that stands in them. */
import {
  add,
  composeTransform,
  type Point,
  randomsAt,
  relativeTo,
  squareAbout,
  type Vector,
} from "../../geometry/mod.ts";
import type { Landscape, TownFittings } from "../../packs/mod.ts";
import type { Batcher } from "../batching/batcher.ts";
import type { Lamp } from "../light/lamp.ts";
import { pick } from "../town/building_plan.ts";
import { FaceMeshes } from "../town/face_mesh.ts";
import { furnitureOf, parkedOn, type ParkedVehicle } from "../town/line_street.ts";
import { isRoad, type Neighbourhood } from "../town/neighbourhood.ts";
import { raisePavements } from "../town/raise_pavements.ts";
import type { TileBuilder } from "./tile_builder.ts";
import { SET_BACK } from "./town_plan.ts";

/** What of a tile's streets is not among its triangles. Both are in the world's coordinates. */
export interface KerbsideLife {
  readonly lamps: readonly Lamp[];
  readonly parked: readonly ParkedVehicle[];
}

/** From where things smaller than this are left out, so are kerbs. */
const KERB_SIZE_M = 0.5;
/** So many places on each block are tried for a tree. */
const YARD_TRIES = 5;
/** A block that the line runs through has empty lots. */
const GARDEN_TRIES = 26;
const YARD_CLEAR_M = 2.5;
const YARD_TRACK_M = 5;

function plantYards(
  batcher: Batcher,
  { blocks, land, square: { middle } }: TileBuilder,
  around: Neighbourhood,
): void {
  for (const { plan, block: [column, row] } of blocks) {
    const { models, seed } = plan.district;
    const chance = randomsAt(seed + 31, column, row);
    const within = (): number => 1.2 * SET_BACK + (1 - 2.4 * SET_BACK) * chance();
    const isByLine = land.patch.earthworks.distanceToTrackM(plan.mapOf([column + 0.5, row + 0.5])) <
      plan.district.blockM / 2;
    const count = isByLine ? GARDEN_TRIES : YARD_TRIES;
    for (let tries = 0; tries < count && models.length > 0; tries++) {
      const [x, z] = plan.mapOf([column + within(), row + within()]);
      const probes = [[-1, -1], [1, -1], [1, 1], [-1, 1]]
        .map(([east, south]): Point => [x + east! * YARD_CLEAR_M, z + south! * YARD_CLEAR_M]);
      if (
        land.ownerOf([x, z]) !== plan || probes.some((probe) => around.isBuiltOn(probe)) ||
        around.isByStreet([x, z], YARD_CLEAR_M) || !land.isFree([x, z], YARD_TRACK_M)
      ) continue;
      const size = 0.55 + 0.35 * chance();
      const turn = { yawRad: chance() * 2 * Math.PI, pitchRad: 0, rollRad: 0 };
      const place: Vector = [x - middle[0], land.patch.heightM([x, z]), z - middle[1]];
      batcher.addModel(pick(models, chance), composeTransform(place, turn, [size, size, size]));
    }
  }
}

export function dressTile(
  batcher: Batcher,
  tile: TileBuilder,
  { traffic }: Landscape,
  fittings: TownFittings,
): KerbsideLife {
  const { land, land: { town }, square: { middle, sideM } } = tile;
  const origin: Vector = [middle[0], 0, middle[1]];
  const box = squareAbout(middle, sideM / 2);
  const planned = land.plannedStreets();
  const outlines = [
    ...tile.blocks.flatMap(({ lots }) => lots.map(({ tiers }) => tiers[0]!.outline)),
    ...land.buildings.map(({ outline }) => outline),
  ];
  const around = town.neighbourhood({
    streets: planned,
    footprints: outlines.map((ring) => [ring]),
  }, fittings);
  tile.addBuildings(batcher, batcher.leastSizeM, around);
  town.addGround(batcher, batcher.leastSizeM, planned);
  town.addStanding(batcher, batcher.leastSizeM, false, around);
  plantYards(batcher, tile, around);

  const meshes = new FaceMeshes(middle);
  const parked: ParkedVehicle[] = [];
  const firstLamp = batcher.lamps.length;
  for (const street of [...town.streets(), ...planned].filter(isRoad)) {
    const isRaised = street.sheet.kerb && street.values.pavement > 0 &&
      street.heightsM.length === 0;
    if (isRaised) raisePavements(meshes, street, box, around, batcher.leastSizeM < KERB_SIZE_M);
    for (const [model, frame] of furnitureOf(street, box, around)) {
      batcher.addModel(model, relativeTo(frame, origin));
    }
    parked.push(...parkedOn(street, box, around, traffic));
  }
  meshes.handTo(batcher);
  // They would fill the light grid many times over.
  const lamps = batcher.lamps.splice(firstLamp).map((lamp) => ({
    ...lamp,
    centre: add(lamp.centre, origin),
  }));
  return { lamps, parked };
}

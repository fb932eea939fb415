/** What stands along a street: lamps, trees and bins on its pavements, and cars by its kerbs. */
import {
  boxHolds,
  composeTransform,
  normalise,
  type PlanBox,
  type Point,
  randomsAt,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { Model, RoadTraffic, RoadVehicle } from "../../packs/mod.ts";
import { pick } from "./building_plan.ts";
import { sectionOf } from "./street_section.ts";
import { isRoad, type Neighbourhood } from "./neighbourhood.ts";
import { PAVEMENT_HEIGHT_M } from "./raise_pavements.ts";
import type { FoundRow } from "./sheet_index.ts";
import { StreetLine } from "./street_line.ts";

export interface ParkedVehicle {
  /** Which of the world's road vehicles it is. */
  readonly kind: number;
  /** From 0 up to 1: it decides its colour. */
  readonly chance: number;
  readonly place: Vector;
  /** A unit vector to its front. */
  readonly ahead: Vector;
}

type Street = FoundRow<"streetPlan">;

/** From another road's kerb, and from a train's way, which a tree's crown must clear. */
const FURNITURE_CLEAR_M = 0.4;
const FURNITURE_TRACK_M = 4;
const PARKING_CLEAR_M = 6;
const PARKING_TRACK_M = 3.5;
/** Parking starts this far from a street's ends, where traffic turns. */
const PARKING_END_M = 9;
const PARKING_GAP_M = 1.1;
/** A road lies about this far above the terrain. */
export const WHEEL_LIFT_M = 0.045;
/** What is on a pavement keeps this far from the last thing there. */
const APART_M = 2.5;

function chancesOf({ rings: [line] }: Street, seed: number): () => number {
  const [x, z] = line![0]!;
  const [endX, endZ] = line!.at(-1)!;
  return randomsAt(seed, Math.round(x + 3 * endX), Math.round(z + 3 * endZ));
}

/** By their shares, one of those that are no longer than `mostM`; −1 if there is none. */
export function kindByChance(
  vehicles: readonly RoadVehicle[],
  chance: number,
  mostM: number,
  mustPark: boolean,
): number {
  let chosen = -1;
  let left = 0;
  for (const vehicle of vehicles) left += chance * shareOf(vehicle, mostM, mustPark);
  while (left >= 0 && ++chosen < vehicles.length) {
    left -= shareOf(vehicles[chosen]!, mostM, mustPark);
  }
  return chosen < vehicles.length ? chosen : -1;
}

function shareOf({ lengthM, parks, share }: RoadVehicle, mostM: number, mustPark: boolean): number {
  return lengthM <= mostM && (parks || !mustPark) ? share : 0;
}

/** Gives each model that is in a square, and its place in the world. */
export function* furnitureOf(
  street: Street,
  square: PlanBox,
  around: Neighbourhood,
): Generator<[Model, Transform]> {
  const { values: { width, pavement }, sheet, heightsM } = street;
  const line = new StreetLine(street.rings[0]!);
  const isOther = (other: Street): boolean =>
    other !== street && (isRoad(other) || other.values.zebra);
  const takenM: [side: number, alongM: number][] = [];
  for (
    const [order, { spacingM, isStaggered, insetM, cover, models }] of sheet.kerbsides.entries()
  ) {
    const chance = chancesOf(street, order);
    const count = Math.floor(line.lengthM / spacingM + 0.5);
    if (insetM >= pavement || models.length === 0 || chance() >= cover) continue;
    for (const side of [1, -1]) {
      for (let index = 0; index < count; index++) {
        const alongM = ((index + 0.5 + (isStaggered ? side / 4 : 0)) * line.lengthM) / count;
        const model = pick(models, chance);
        if (takenM.some(([on, atM]) => on === side && Math.abs(atM - alongM) < APART_M)) continue;
        takenM.push([side, alongM]);
        const point = line.pointAt(alongM, side * (width / 2 + insetM));
        if (
          !boxHolds(square, point) || around.isByRoad(point, FURNITURE_CLEAR_M, isOther) ||
          around.isBuiltOn(point) || around.isByTrack(point, FURNITURE_TRACK_M)
        ) continue;
        const [east, south] = line.wayAt(alongM);
        const heightM = heightsM.length > 0
          ? line.valueAt(heightsM, alongM)
          : around.groundM(point);
        const turn = { yawRad: Math.atan2(-side * east, -side * south), pitchRad: 0, rollRad: 0 };
        yield [
          model,
          composeTransform([point[0], heightM + PAVEMENT_HEIGHT_M / 2, point[1]], turn, [1, 1, 1]),
        ];
      }
    }
  }
}

export function* parkedOn(
  street: Street,
  square: PlanBox,
  around: Neighbourhood,
  traffic: RoadTraffic,
): Generator<ParkedVehicle> {
  const line = new StreetLine(street.rings[0]!);
  const isOther = (other: Street): boolean =>
    other !== street && (isRoad(other) || other.values.zebra);
  const placeAt = (
    point: Point,
  ): Vector => [point[0], around.groundM(point) + WHEEL_LIFT_M, point[1]];
  for (const rightM of sectionOf(street).parkingM) {
    const chance = chancesOf(street, rightM > 0 ? -1 : -2);
    const way = street.values.oneWay ? 1 : Math.sign(rightM) * traffic.side;
    for (let fromM = PARKING_END_M + 3 * chance();;) {
      const kind = kindByChance(traffic.vehicles, chance(), Infinity, true);
      const lengthM = traffic.vehicles[kind]?.lengthM ?? Infinity;
      if (fromM + lengthM > line.lengthM - PARKING_END_M) break;
      const middleM = fromM + lengthM / 2;
      const point = line.pointAt(middleM, rightM);
      const isTaken = chance() < traffic.parked;
      const colour = chance();
      fromM += lengthM + PARKING_GAP_M * (0.6 + chance());
      if (
        !isTaken || !boxHolds(square, point) || around.isByRoad(point, PARKING_CLEAR_M, isOther) ||
        around.isBuiltOn(point) || around.isByTrack(point, PARKING_TRACK_M)
      ) continue;
      const [front, back] = [way, -way]
        .map((end) => placeAt(line.pointAt(middleM + (end * lengthM) / 2, rightM))) as [
          Vector,
          Vector,
        ];
      yield {
        kind,
        chance: colour,
        place: placeAt(point),
        ahead: normalise(subtract(front, back)),
      };
    }
  }
}

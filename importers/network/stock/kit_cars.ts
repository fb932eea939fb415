/** The cars that a kit has, and how many of them make a line's train. */
import type { Kit, OpenPack, Vehicle } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { CurrentCollection, Mode } from "../survey/survey.ts";
import { type LineNeeds, platformLengthM } from "./line_needs.ts";
import { linkConsists, packIdOf } from "./link_consists.ts";

export interface KitCar {
  readonly reference: string;
  readonly vehicle: Vehicle;
}

export interface KitFamily {
  readonly cab: KitCar;
  readonly middle: KitCar;
  readonly speedKmh: number;
  readonly isTram: boolean;
}

export interface KitFamilies {
  readonly rail: KitFamily;
  readonly wire: KitFamily;
  readonly tram?: KitFamily;
}

/** Each unit is a cab car, some middle cars, and a cab car that faces back. */
export interface TrainMakeup {
  readonly family: KitFamily;
  readonly collection: CurrentCollection;
  readonly units: number;
  readonly middles: number;
}

/** A train is at least this much shorter than its platform. */
const SPARE_M = 2;
/** No real train of the kind is longer, however long its platforms. */
const LONGEST_M: Readonly<Record<Mode, number>> = {
  "metro": 215,
  "light-rail": 100,
  "tram": 65,
  "rail": 215,
  "monorail": 100,
  "funicular": 33,
};
const STREET_MODES: readonly Mode[] = ["tram", "light-rail", "funicular"];

export function familiesOf({ stock, tram }: Kit, packs: readonly OpenPack[]): KitFamilies {
  const written = [
    stock,
    { ...stock, cabCar: stock.wireCabCar ?? stock.cabCar },
    ...tram ? [tram] : [],
  ];
  const consists = linkConsists(
    packs,
    written.flatMap(({ cabCar, middleCar }) => [cabCar, middleCar].map(packIdOf)),
    written.map(({ cabCar, middleCar }, name) =>
      tag("consist", { name }, [
        tag("car", { use: cabCar }),
        tag("car", { use: middleCar }),
        tag("car", { use: cabCar, reversed: true }),
      ])
    ),
  );
  const families = written.map((each, index) => ({
    cab: { reference: each.cabCar, vehicle: consists[index]!.cars[0]!.vehicle },
    middle: { reference: each.middleCar, vehicle: consists[index]!.cars[1]!.vehicle },
    speedKmh: Math.round(each.maxSpeed * 3.6),
    isTram: each === tram,
  }));
  return { rail: families[0]!, wire: families[1]!, tram: families[2] };
}

export function carsOf({ family: { cab, middle }, units, middles }: TrainMakeup): Vehicle[] {
  const unit = [cab, ...Array<KitCar>(middles).fill(middle), cab].map(({ vehicle }) => vehicle);
  return Array<Vehicle[]>(units).fill(unit).flat();
}

/** As long as its shortest platform allows, but no shorter than two cab cars. */
export function makeUp(kit: Kit, { rail, wire, tram }: KitFamilies, needs: LineNeeds): TrainMakeup {
  const { line: { mode }, shortest } = needs;
  const isWired = mode === "rail" || mode === "tram" || mode === "light-rail";
  const collection = needs.collection ?? (isWired ? "wire" : "rail");
  const platformM = platformLengthM(shortest);
  const roomM = Math.min(LONGEST_M[mode], platformM - SPARE_M);
  // Light rail on a third rail is a metro in all but name.
  const isStreetCar = STREET_MODES.includes(mode) &&
    !(mode === "light-rail" && collection === "rail");
  const stock = collection === "wire" ? wire : rail;
  const family = tram && (isStreetCar || roomM < 2 * stock.cab.vehicle.lengthM) ? tram : stock;
  const cabsM = 2 * family.cab.vehicle.lengthM;
  const middleM = family.middle.vehicle.lengthM;
  const middlesIn = (lengthM: number): number =>
    Math.max(0, Math.floor((lengthM - cabsM) / middleM));
  if (!family.isTram) {
    const isKits = !shortest.isMapped && Math.abs(platformM - kit.platform) < 1;
    const middles = Math.min(middlesIn(roomM), isKits ? kit.stock.middleCars : Infinity);
    return { family, collection, units: 1, middles };
  }
  const most = kit.tram!.middleCars;
  const longestM = cabsM + most * middleM;
  const coupled = Math.ceil(roomM / longestM);
  const isLonger =
    coupled * (cabsM + middlesIn(roomM / coupled) * middleM) > longestM * (coupled - 1);
  const units = Math.max(1, isLonger && roomM >= coupled * cabsM ? coupled : coupled - 1);
  const middles = Math.min(most, middlesIn(roomM / units));
  return { family, collection: collection === "none" ? "none" : "wire", units, middles };
}

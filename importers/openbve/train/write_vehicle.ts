import { clamp } from "../../../geometry/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { CarModels } from "./cars/car_models.ts";
import type { CarLayout } from "./cars/lay_out_cars.ts";
import type { TrainDat } from "./dat/train_dat.ts";
import { writeEquipment } from "./equipment/write_equipment.ts";
import { writeTraction } from "./equipment/write_traction.ts";
import type { TrainSounds } from "./sounds/train_sounds.ts";

/** What all the cars of a train are written from. */
export interface TrainParts {
  readonly dat: TrainDat;
  readonly cars: readonly CarLayout[];
  /** Over the couplers. */
  readonly lengthsM: readonly number[];
  readonly gaugeM: number;
  readonly topKmh: number;
  readonly models: CarModels;
  readonly sounds: TrainSounds;
}

/** OpenBVE's crush load is two and a half people to the square metre. */
const PAYLOAD_KG_PER_M2 = 2.5 * 70;
const CLOSEST_BOGIES_M = 0.5;
const LONGEST_WHEELBASE_M = 10;
/** No car is easier to overturn than one of ours that does not say. */
const HIGHEST_CENTRE_IN_GAUGES = 1.2;

export function vehicleName(place: number): string {
  return `train-car-${place + 1}`;
}

/** Within the car, and apart. Two at the very ends of neighbours would be taken for one. */
function bogieOffsetsM({ bogies }: CarLayout, lengthM: number): number[] {
  const reachM = lengthM / 2 - 0.05;
  const frontM = clamp(bogies[0].offsetM, CLOSEST_BOGIES_M - reachM, reachM);
  return [frontM, clamp(bogies[1].offsetM, -reachM, frontM - CLOSEST_BOGIES_M)];
}

/** `fittings` are its cab and its systems, if it has any. */
export function writeVehicle(
  parts: TrainParts,
  place: number,
  fittings: readonly string[],
): string {
  const { dat, cars, gaugeM, topKmh, models, sounds } = parts;
  const car = cars[place]!;
  const lengthM = parts.lengthsM[place]!;
  const look = models.lookOf(cars, place, dat.cars, gaugeM);
  const bogies = bogieOffsetsM(car, lengthM).map((offset, order) => {
    const { wheelbaseM } = car.bogies[order]!;
    const wheelbase = wheelbaseM && Math.min(wheelbaseM, LONGEST_WHEELBASE_M);
    return tag("bogie", { offset, wheelbase }, [...look.bogies[order]!, ...sounds.bogie]);
  });
  // In OpenBVE a car tips about the edge of its body, and here about a rail.
  const centreInGauges = dat.cars.centreOfMassM / dat.cars.widthM;
  return tag("vehicle", {
    "name": vehicleName(place),
    "length": lengthM,
    "mass": car.massKg,
    "payload": car.carriesLoad ? Math.round(PAYLOAD_KG_PER_M2 * dat.cars.widthM * car.lengthM) : 0,
    "max-speed": topKmh,
    "gauge": `${Math.round(gaugeM * 1000)} mm`,
    "centre-of-mass": Math.max(0.1, gaugeM * Math.min(centreInGauges, HIGHEST_CENTRE_IN_GAUGES)),
  }, [
    ...bogies,
    ...car.isMotor ? [writeTraction(dat, cars, car, topKmh)] : [],
    ...writeEquipment(dat, cars, place),
    tag("doors", sounds.doors),
    look.body,
    ...look.sounds,
    ...car.isMotor ? sounds.motorCar : sounds.trailer,
    ...fittings,
  ]);
}

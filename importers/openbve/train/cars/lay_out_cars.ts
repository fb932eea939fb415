import type { AccelerationCurve, Cars } from "../dat/train_dat.ts";

/** An object of the download, which may face the rear. */
export interface Exterior {
  readonly path: string;
  readonly isReversed: boolean;
}

export interface BogieLayout {
  /** Ahead of the middle of its car. */
  offsetM: number;
  wheelbaseM?: number;
  exterior?: Exterior;
}

/** One car, as train.dat lays it out. extensions.cfg and train.xml then change it. */
export interface CarLayout {
  isMotor: boolean;
  massKg: number;
  /** Of its body. */
  lengthM: number;
  /** One for each notch, for this car alone. If absent, a motor car takes its share of the train's. */
  curves?: readonly AccelerationCurve[];
  carriesLoad: boolean;
  exterior?: Exterior;
  /** The front one first. */
  readonly bogies: readonly [BogieLayout, BogieLayout];
  /** What joins it to the next car: the least and the most between their bodies. */
  readonly coupler: { leastM: number; mostM: number; path?: string };
}

/** A bogie is this share of its car's length from the middle, unless a file places it. */
const BOGIE_OFFSET_SHARE = 0.4;

/** The places of the motor cars, from 0. They are spread evenly from the first to the last car. */
function motorPlaces({ motors, trailers, isFrontMotored }: Cars): number[] {
  const last = motors + trailers - 1;
  const first = isFrontMotored || trailers === 0 ? 0 : 1;
  if (motors === 1) return [first === 0 ? 0 : last];
  if (motors === 2 && first === 1 && trailers > 1) {
    return [Math.ceil(0.25 * last), Math.floor(0.75 * last)];
  }
  return Array.from(
    { length: motors },
    (_, motor) => first + Math.ceil((motor * (last - first)) / (motors - 1)),
  );
}

export function layOutCars(cars: Cars): CarLayout[] {
  const motored = new Set(motorPlaces(cars));
  const offsetM = BOGIE_OFFSET_SHARE * cars.lengthM;
  return Array.from({ length: cars.motors + cars.trailers }, (_, place) => ({
    isMotor: motored.has(place),
    massKg: motored.has(place) ? cars.motorKg : cars.trailerKg,
    lengthM: cars.lengthM,
    carriesLoad: true,
    bogies: [{ offsetM }, { offsetM: -offsetM }],
    coupler: { leastM: 0.27, mostM: 0.33 },
  }));
}

/** Gives a car another length. Its bogies keep their places in proportion. */
export function setLength(car: CarLayout, lengthM: number): void {
  for (const bogie of car.bogies) bogie.offsetM *= lengthM / car.lengthM;
  car.lengthM = lengthM;
}

/** As a file gives them, for the object before it is reversed. A pair in the wrong order is ignored. */
export function setAxles(car: CarLayout, rearM = NaN, frontM = NaN): void {
  if (!(rearM < frontM)) return;
  const isReversed = car.exterior?.isReversed;
  car.bogies[0].offsetM = isReversed ? -rearM : frontM;
  car.bogies[1].offsetM = isReversed ? -frontM : rearM;
}

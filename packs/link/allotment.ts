/** The cars that a service has at one moment, and how joining and dividing change them. */
import { quoted } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import { canCouple, canPart } from "../world/couplings.ts";
import type { Car, Consist } from "../world/train.ts";
import { joinConsists, splitConsist, turnedCars } from "./make_consist.ts";

export interface Allotment {
  readonly consist: Consist;
  /** The consist's last car leads. */
  readonly turned: boolean;
  /** For each standing train whose first car is among them, how many cars are ahead of that. */
  readonly names: ReadonlyMap<string, number>;
  /** They stay together for the next service, whatever consist that names. */
  readonly isKept: boolean;
}

const NO_NAMES: Allotment["names"] = new Map();

/** What has been made of each consist, so that the runs of a repeated service share theirs. */
const turnings = new WeakMap<Consist, Consist>();
const joinings = new WeakMap<Consist, WeakMap<Consist, Consist>>();
const dividings = new WeakMap<Consist, ReturnType<typeof splitConsist>[]>();

/** `name` is that of a standing train. */
export function allotmentOf(consist: Consist, name?: string): Allotment {
  const names = name === undefined ? NO_NAMES : new Map([[name, 0]]);
  return { consist, turned: false, names, isKept: name !== undefined };
}

function inRunningOrder({ consist, turned }: Allotment): Consist {
  if (!turned) return consist;
  if (!turnings.has(consist)) turnings.set(consist, { ...consist, cars: turnedCars(consist.cars) });
  return turnings.get(consist)!;
}

function carsOf(train: Allotment): readonly Car[] {
  return inRunningOrder(train).cars;
}

function movedNames({ names }: Allotment, move: (ahead: number) => number): [string, number][] {
  return Array.from(names, ([name, ahead]) => [name, move(ahead)]);
}

export function turnCars(train: Allotment): Allotment {
  const last = train.consist.cars.length - 1;
  const names = new Map(movedNames(train, (ahead) => last - ahead));
  return { ...train, turned: !train.turned, names };
}

export function whyNotCoupled(front: Allotment, rear: Allotment): Message | undefined {
  const one = carsOf(front).at(-1)!.vehicle;
  const other = carsOf(rear)[0]!.vehicle;
  return canCouple(one, other) ? undefined : msg(
    "The two trains cannot couple: the ends that meet have couplers of the types {one} and {other}",
    { one: quoted(one.coupler!.type!), other: quoted(other.coupler!.type!) },
  );
}

export function joinCars(front: Allotment, rear: Allotment): Allotment {
  const ahead = inRunningOrder(front);
  const behind = inRunningOrder(rear);
  const known = joinings.get(ahead) ?? new WeakMap<Consist, Consist>();
  const consist = known.get(behind) ?? joinConsists(ahead, behind);
  joinings.set(ahead, known.set(behind, consist));
  const names = new Map([...front.names, ...movedNames(rear, (own) => own + ahead.cars.length)]);
  return { consist, turned: false, names, isKept: true };
}

export function canDivide(train: Allotment, carsOffRear: number): boolean {
  const cars = carsOf(train);
  return canPart(cars.at(-carsOffRear - 1)!, cars.at(-carsOffRear)!);
}

export function divideCars(
  train: Allotment,
  carsOffRear: number,
): [front: Allotment, rear: Allotment] {
  const whole = inRunningOrder(train);
  const known = dividings.get(whole) ?? [];
  const { front, rear } = known[carsOffRear] ??= splitConsist(whole, carsOffRear);
  dividings.set(whole, known);
  const part = (consist: Consist, first: number): Allotment => {
    const names = movedNames(train, (ahead) => ahead - first)
      .filter(([, ahead]) => ahead >= 0 && ahead < consist.cars.length);
    return { consist, turned: false, names: new Map(names), isKept: true };
  };
  return [part(front, 0), part(rear, front.cars.length)];
}

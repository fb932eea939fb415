/** Lets a train's cars be told in a few characters, to whoever has the same world. */
import { consistsOf, vehiclesOf } from "../world/parts_of.ts";
import type { Car, Consist, Vehicle } from "../world/train.ts";
import type { World } from "../world/world.ts";
import { makeConsist } from "./make_consist.ts";

const keys = new WeakMap<Consist, string>();

function wordFor({ vehicle, reversed, isDead }: Car): string {
  return `${vehicle.typeId}${reversed ? "r" : ""}${isDead ? "d" : ""}`;
}

/** The same for any two consists of the same vehicles that face the same ways, whatever their loads. */
export function consistKey(consist: Consist): string {
  const key = keys.get(consist) ?? consist.cars.map(wordFor).join(" ");
  keys.set(consist, key);
  return key;
}

/** One consist for each key, so that trains of the same cars share whatever is built for it. */
export class ConsistBook {
  readonly #vehicles: ReadonlyMap<number, Vehicle>;
  readonly #consists: Map<string, Consist>;

  constructor(world: World) {
    this.#vehicles = new Map(vehiclesOf(world).map((vehicle) => [vehicle.typeId, vehicle]));
    this.#consists = new Map(consistsOf(world).map((consist) => [consistKey(consist), consist]));
  }

  get(key: string): Consist {
    const known = this.#consists.get(key);
    if (known) return known;
    const cars = key.split(" ").map((word): Car => ({
      vehicle: this.#vehicles.get(parseInt(word))!,
      reversed: word.includes("r"),
      ...word.includes("d") && { isDead: true },
    }));
    const consist = makeConsist("", cars);
    this.#consists.set(key, consist);
    return consist;
  }
}

import type { Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element, Written } from "../schema/schema.ts";
import type { Car, Consist, Vehicle } from "../world/train.ts";
import { type Definitions, overlay, Resolver } from "./definitions.ts";
import { linkVehicle } from "./link_vehicle.ts";
import { makeConsist } from "./make_consist.ts";
import type { ModelLinker } from "./model_linker.ts";
import type { SoundLinker } from "./sound_linker.ts";
import { distinctItems } from "./systems/join_systems.ts";
import type { SystemsLinker } from "./systems_linker.ts";

interface LinkedVehicle {
  readonly written: Element<"vehicle">;
  readonly vehicle: Vehicle;
  /** That of the vehicle that its bogies were written for. */
  readonly bogieGaugeM: number;
}

/** The index of the first car with a hung end that has nothing to rest on, or −1. */
function firstUnsupported(cars: readonly Car[]): number {
  const isHung = (car: Car | undefined, end: "leading" | "trailing"): boolean =>
    !car || car.vehicle.hung[(end === "leading") !== car.reversed ? "front" : "rear"];
  return cars.findIndex((car, index) =>
    (isHung(car, "leading") && isHung(cars[index - 1], "trailing")) ||
    (isHung(car, "trailing") && isHung(cars[index + 1], "leading"))
  );
}

/** Turns written vehicles and consists into a world's trains. */
export class TrainLinker {
  readonly vehicle: Resolver<"vehicle", LinkedVehicle>;
  readonly consist: Resolver<"consist", Consist>;
  /** The variables that the systems of any vehicle so far linked have. */
  readonly fitted = new Set<string>();
  readonly #problems: Problems;
  readonly #models: ModelLinker;
  readonly #sounds: SoundLinker;
  /** Every vehicle so far, by its `typeId`, and the repaints of its own consist. */
  readonly #types: (LinkedVehicle & { readonly repaints: readonly Element<"repaint">[] })[] = [];

  constructor(
    definitions: Definitions,
    models: ModelLinker,
    sounds: SoundLinker,
    { systems }: SystemsLinker,
  ) {
    this.#problems = definitions.problems;
    this.#models = models;
    this.#sounds = sounds;
    this.vehicle = new Resolver(definitions, "vehicle", (given, base) => {
      const written = overlay<"vehicle">(given, base?.written);
      if (!written) return undefined;
      const items = written.systems.flatMap((each) => systems.build(each) ?? []);
      for (const { item } of items) if ("variable" in item) this.fitted.add(item.variable);
      const bogieGaugeM = base && !given.supports ? base.bogieGaugeM : written.gauge;
      const vehicle = {
        ...linkVehicle(written, bogieGaugeM, models, sounds, this.#problems),
        typeId: this.#types.length,
        systemItems: distinctItems(items, this.#problems),
      };
      this.#types.push({ written, vehicle, bogieGaugeM, repaints: [] });
      return { written, vehicle, bogieGaugeM };
    });
    this.consist = new Resolver(
      definitions,
      "consist",
      (written, base) => this.#repainted(this.#consist(written, base), written.repaints ?? []),
    );
  }

  #consist(written: Written<"consist">, base: Consist | undefined): Consist | undefined {
    const name = written.name ?? "";
    if (!written.cars) return base && { ...base, name };
    const linked = written.cars.map((car) => this.vehicle.follow(car.use, car, "use"));
    const count = written.cars.reduce((sum, car) => sum + car.count, 0);
    if (count > LIMITS.cars) {
      return this.#problems.error(
        written,
        msg("This train has {count:,} cars, and the limit is {limit:,}", {
          count,
          limit: LIMITS.cars,
        }),
      );
    }
    if (written.broken || linked.some((each) => !each || each.written.broken)) return undefined;

    const vehicles = linked.map((each) => each!.vehicle);
    const cars = written.cars.flatMap(({ count, reversed, load }, index) =>
      Array<Car>(count).fill({ vehicle: vehicles[index]!, reversed, load })
    );
    this.#checkAir(written, vehicles);
    const unsupported = firstUnsupported(cars);
    if (unsupported < 0) return makeConsist(name, cars, this.#problems);
    return this.#problems.error(
      written.cars.flatMap((car) => Array<Element<"car">>(car.count).fill(car))[unsupported]!,
      msg(
        "Car {number} of this train has an <articulation> with nothing to rest on: expected a neighbour whose end is not hung too",
        { number: unsupported + 1 },
      ),
      "use",
    );
  }

  /** Each of its vehicles becomes another type, which differs only in its models. */
  #repainted(
    consist: Consist | undefined,
    own: readonly Element<"repaint">[],
  ): Consist | undefined {
    if (!consist || own.length === 0) return consist;
    const repaints = [...this.#types[consist.cars[0]!.vehicle.typeId]!.repaints, ...own];
    const models = this.#models.repainted(repaints);
    const painted = new Map<Vehicle, Vehicle>();
    for (const old of new Set(consist.cars.map(({ vehicle }) => vehicle))) {
      const { written, bogieGaugeM } = this.#types[old.typeId]!;
      const { model, bogies, cab } = linkVehicle(
        written,
        bogieGaugeM,
        models,
        this.#sounds,
        this.#problems,
      );
      const vehicle = { ...old, model, bogies, cab, typeId: this.#types.length };
      this.#types.push({ written, vehicle, bogieGaugeM, repaints });
      painted.set(old, vehicle);
    }
    const cars = consist.cars.map((car) => ({ ...car, vehicle: painted.get(car.vehicle)! }));
    return makeConsist(consist.name, cars);
  }

  #checkAir(written: Written<"consist">, vehicles: readonly Vehicle[]): void {
    const hasReservoir = vehicles.some(({ reservoir }) => reservoir);
    if (hasReservoir === vehicles.some(({ compressor }) => compressor)) return;
    this.#problems.warn(
      written,
      hasReservoir
        ? msg("This train has a <reservoir>, and no <compressor> to fill it")
        : msg("This train has a <compressor>, and no <reservoir> for it to fill"),
    );
  }
}

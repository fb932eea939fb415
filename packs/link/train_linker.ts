import type { Problems } from "../diagnostics/problems.ts";
import { grouped, LIMITS } from "../limits.ts";
import type { Element, Written } from "../schema/schema.ts";
import type { Brake, Car, Consist, Traction, Vehicle } from "../world/train.ts";
import { type Definitions, overlay, Resolver } from "./definitions.ts";
import type { ModelLinker } from "./model_linker.ts";
import { plainBody } from "./plain_body.ts";
import { metres } from "./track/rail_places.ts";

/** For a consist in which no car declares a brake. */
const STAND_IN_BRAKE: Brake = { serviceMps2: 1, emergencyMps2: 1.3, notches: 5 };
const CLOSEST_BOGIES_M = 0.1;

function checkBogies({ bogies, length }: Element<"vehicle">, problems: Problems): void {
  bogies.forEach((bogie, index) => {
    if (Math.abs(bogie.offset) > length / 2 + 1e-9) {
      const message = `This <bogie> is outside its car: expected an offset within ±${
        metres(length / 2)
      }, found ${metres(bogie.offset)}`;
      problems.error(bogie, message, "offset");
    } else if (
      bogies.slice(0, index).some(({ offset }) =>
        Math.abs(offset - bogie.offset) < CLOSEST_BOGIES_M
      )
    ) {
      problems.error(
        bogie,
        `Two bogies have the offset ${
          metres(bogie.offset)
        }: one behind the car's middle is negative`,
        "offset",
      );
    }
  });
}

function tractionOf(
  { jerk = Infinity, notches, efforts, broken }: Element<"traction">,
  problems: Problems,
): Traction {
  efforts.forEach((effort, index) => {
    if (!broken && index > 0 && effort.speed < efforts[index - 1]!.speed) {
      problems.error(
        effort,
        "This <effort> is for a lower speed than the one before it: expected rows from slow to fast",
        "speed",
      );
    }
  });
  return {
    jerkMps3: jerk,
    notches,
    speedsMps: efforts.map(({ speed }) => speed),
    forcesN: efforts.map(({ force }) => force),
  };
}

function vehicleOf(written: Element<"vehicle">, models: ModelLinker, problems: Problems): Vehicle {
  const { resistance, traction, brake, cab, model, collider } = written;
  if (!written.broken) checkBogies(written, problems);
  const bogies = written.bogies.toSorted((a, b) => b.offset - a.offset)
    .map((bogie) => ({
      offsetM: bogie.offset,
      model: bogie.model && models.model.build(bogie.model),
    }));
  return {
    lengthM: written.length,
    massKg: written.mass,
    inertiaKg: written.mass * written.rotatingMass,
    maxSpeedMps: written.maxSpeed ?? Infinity,
    gaugeM: written.gauge,
    bogies,
    resistance: {
      aN: resistance?.a ?? 0,
      bNPerMps: resistance?.b ?? 0,
      cNPerMps2: resistance?.c ?? 0,
    },
    traction: traction && tractionOf(traction, problems),
    brake: brake &&
      {
        serviceMps2: brake.service,
        emergencyMps2: brake.emergency ?? brake.service,
        notches: brake.notches,
      },
    model: (model && models.model.build(model)) ??
      plainBody(
        written.length,
        written.gauge,
        bogies.filter((bogie) => !bogie.model).map(({ offsetM }) => offsetM),
      ),
    collider: collider && models.collider.build(collider),
    cab: cab &&
      {
        eye: cab.eye && [cab.eye.x, cab.eye.y, cab.eye.z],
        model: cab.model && models.model.build(cab.model),
      },
  };
}

/** Turns written vehicles and consists into a world's trains. */
export class TrainLinker {
  readonly vehicle: Resolver<
    "vehicle",
    { readonly written: Element<"vehicle">; readonly vehicle: Vehicle }
  >;
  readonly consist: Resolver<"consist", Consist>;
  readonly #problems: Problems;

  constructor(definitions: Definitions, models: ModelLinker) {
    this.#problems = definitions.problems;
    this.vehicle = new Resolver(definitions, "vehicle", (given, base) => {
      const written = overlay<"vehicle">(given, base?.written);
      return written && { written, vehicle: vehicleOf(written, models, this.#problems) };
    });
    this.consist = new Resolver(
      definitions,
      "consist",
      (written, base) => this.#consist(written, base),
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
        `This train has ${grouped(count)} cars, and the limit is ${grouped(LIMITS.cars)}`,
      );
    }
    if (written.broken || linked.some((each) => !each || each.written.broken)) return undefined;

    const given = linked.map((each) => each!.vehicle);
    const vehicles = given.some(({ brake }) => brake)
      ? given
      : given.map((vehicle) => ({ ...vehicle, brake: STAND_IN_BRAKE }));
    const cars = written.cars.flatMap(({ count, reversed }, index) =>
      Array<Car>(count).fill({ vehicle: vehicles[index]!, reversed })
    );
    return { name, cars };
  }
}

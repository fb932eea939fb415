import { msg } from "../../../../packs/mod.ts";
import { tag } from "../../../writing/xml.ts";
import type { ImportReport } from "../../conversion/import_report.ts";
import type { ObjectLibrary } from "../../objects/object_library.ts";
import type { Cars } from "../dat/train_dat.ts";
import type { CarLayout, Exterior } from "./lay_out_cars.ts";
import { plainBody, plainBogie } from "./plain_body.ts";

/** The `<model>` of a car, and that of each of its bogies if it has one. */
export interface CarLook {
  readonly body: string;
  readonly bogies: readonly (readonly string[])[];
  /** Those of its animated objects. */
  readonly sounds: readonly string[];
}

/** Gives a train's cars their models. One with no exterior gets a plain body. */
export class CarModels {
  readonly #objects: ObjectLibrary;
  readonly #variables: Readonly<Record<string, string>>;
  readonly #report: ImportReport;
  /** The names of the plain models, by their shapes. */
  readonly #plain = new Map<string, string>();

  constructor(
    objects: ObjectLibrary,
    variables: Readonly<Record<string, string>>,
    report: ImportReport,
  ) {
    this.#objects = objects;
    this.#variables = variables;
    this.#report = report;
  }

  /** Those of the plain models that have been used. */
  get definitions(): string[] {
    return Array.from(this.#plain, ([shapes, name]) => tag("model", { name }, [shapes]));
  }

  lookOf(cars: readonly CarLayout[], place: number, size: Cars, gaugeM: number): CarLook {
    const car = cars[place]!;
    const exterior = this.#modelOf(car.exterior);
    const bogies = car.bogies.map((bogie) => this.#modelOf(bogie.exterior));
    const coupler = this.#coupler(car, cars[place + 1]);
    if (exterior.length > 0) {
      this.#report.converted(msg("Exteriors of cars"));
      const sounds = this.#objects.soundsOf(car.exterior!.path, { variables: this.#variables });
      return { body: tag("model", {}, [...exterior, ...coupler]), bogies, sounds };
    }
    this.#report.approximated(msg("Cars with no exterior, which have a plain body"));
    const ends = { isFirst: place === 0, isLast: place === cars.length - 1 };
    const body = this.#plainModel(plainBody({ ...size, lengthM: car.lengthM, ...ends }));
    return {
      body: tag("model", {}, [body, ...coupler]),
      bogies: bogies.map((own) => own.length > 0 ? own : [this.#plainModel(plainBogie(gaugeM))]),
      sounds: [],
    };
  }

  #modelOf(exterior: Exterior | undefined, placing: readonly string[] = []): string[] {
    const use = exterior && this.#objects.modelOf(exterior.path, { variables: this.#variables });
    if (!exterior || use === undefined) return [];
    const turn = exterior.isReversed ? [tag("rotation", { yaw: 180 })] : [];
    return [tag("model", { use }, [...placing, ...turn])];
  }

  /** It lies midway between the nearest bogies of the two cars, and moves with the first of them. */
  #coupler({ coupler, lengthM, bogies }: CarLayout, next: CarLayout | undefined): string[] {
    if (!next || coupler.path === undefined) return [];
    const apartM = (lengthM + coupler.leastM + coupler.mostM + next.lengthM) / 2;
    const z = (apartM - next.bogies[0].offsetM - bogies[1].offsetM) / 2;
    return this.#modelOf({ path: coupler.path, isReversed: false }, [tag("position", { z })]);
  }

  #plainModel(shapes: readonly string[]): string {
    const written = shapes.join("\n");
    if (!this.#plain.has(written)) this.#plain.set(written, `train-plain-${this.#plain.size + 1}`);
    return tag("model", { use: this.#plain.get(written) });
  }
}

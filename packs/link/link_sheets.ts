import type { SourceLocation } from "../diagnostics/problems.ts";
import type { Element, Written } from "../schema/schema.ts";
import { DEEP_WATER } from "../world/landscape.ts";
import { type Material, PLAIN_MATERIAL } from "../world/material.ts";
import type { Model } from "../world/model.ts";
import type { Sheet, StreetSheet, TintedMaterial } from "../world/sheets.ts";
import type { Kerbside, RoadVehicle } from "../world/street_life.ts";
import { type Definitions, overlay, Resolver } from "./definitions.ts";
import { colourOf } from "./link_material.ts";
import type { ModelLinker } from "./model_linker.ts";

type SheetKind = Sheet["kind"];

const NO_ROWS = { text: "", min: [0, 0], max: [0, 0] } as const;

/** Links `<buildings>`, `<streets>`, `<areas>`, `<trees>` and `<waters>`. */
export class SheetLinker {
  readonly buildings: Resolver<"buildings", Element<"buildings">>;
  readonly streetPlan: Resolver<"streetPlan", Element<"streetPlan">>;
  readonly areas: Resolver<"areas", Element<"areas">>;
  readonly trees: Resolver<"trees", Element<"trees">>;
  readonly waters: Resolver<"waters", Element<"waters">>;
  readonly #models: ModelLinker;
  /** Thousands of sheets may use one definition, and must share what is built of it. */
  readonly #builtMaterials = new Map<Written<"material">, Material | undefined>();
  readonly #builtModels = new Map<readonly Written<"model">[], Model[]>();
  readonly #builtVehicles = new Map<Element<"roadVehicle">, RoadVehicle[]>();

  constructor(definitions: Definitions, models: ModelLinker) {
    this.#models = models;
    const resolver = <Kind extends SheetKind>(kind: Kind): Resolver<Kind, Element<Kind>> =>
      new Resolver(definitions, kind, (written, base) => {
        const whole = overlay<Kind>(written, base);
        // So that a definition that is never laid is still checked.
        if (whole) this.#sheet(whole);
        return whole;
      });
    this.buildings = resolver("buildings");
    this.streetPlan = resolver("streetPlan");
    this.areas = resolver("areas");
    this.trees = resolver("trees");
    this.waters = resolver("waters");
  }

  link(maps: readonly Element<"map">[]): Sheet[] {
    return maps.flatMap((map) => map.definitions).flatMap((written) => {
      const whole = this.#whole(written);
      return whole?.rows?.text ? this.#sheet(whole) : [];
    });
  }

  /** The look of a definition of `<streets>`, with no rows. */
  streetsNamed(
    reference: string,
    place: SourceLocation,
    attribute: string,
  ): StreetSheet | undefined {
    const whole = this.streetPlan.follow(reference, place, attribute);
    return whole && this.#streets(whole);
  }

  vehiclesOf({ vehicles }: Element<"streetPlan" | "traffic">): RoadVehicle[] {
    return vehicles.flatMap((written) => {
      if (!this.#builtVehicles.has(written)) {
        const { length: lengthM, share, parks } = written;
        const model = written.model && this.#models.model.build(written.model);
        const tints = written.tints.map(({ hex }) => hex);
        this.#builtVehicles.set(written, model ? [{ model, lengthM, share, parks, tints }] : []);
      }
      return this.#builtVehicles.get(written)!;
    });
  }

  #streets(written: Element<"streetPlan">): StreetSheet {
    const material = this.#material(written) ?? PLAIN_MATERIAL;
    const pavement = this.#material(written.pavement) ?? material;
    return {
      origin: [0, 0],
      rows: NO_ROWS,
      kind: "streetPlan",
      layer: written.layer,
      material,
      pavement,
      markings: this.#material(written.markings),
      structure: this.#material(written.structure) ?? pavement,
      kerb: this.#material(written.kerb),
      kerbsides: written.kerbsides.map((kerbside): Kerbside => ({
        spacingM: kerbside.spacing,
        isStaggered: kerbside.staggered,
        insetM: kerbside.inset,
        cover: kerbside.cover,
        models: this.#modelsOf(kerbside),
      })),
      vehicles: this.vehiclesOf(written),
    };
  }

  #whole(written: Element<"map">["definitions"][number]): Element<SheetKind> | undefined {
    switch (written.element) {
      case "buildings":
        return this.buildings.build(written);
      case "streetPlan":
        return this.streetPlan.build(written);
      case "areas":
        return this.areas.build(written);
      case "trees":
        return this.trees.build(written);
      case "waters":
        return this.waters.build(written);
      default:
        return undefined;
    }
  }

  #sheet(written: Element<SheetKind>): Sheet {
    const text = { origin: [written.x, written.z], rows: written.rows ?? NO_ROWS } as const;
    switch (written.element) {
      case "buildings":
        return {
          ...text,
          kind: "buildings",
          storeyM: written.storey,
          bayM: written.walls.bay,
          walls: this.#tinted(written.walls),
          groundFloor: this.#material(written.groundFloor),
          roof: this.#tinted(written.roof),
          flatRoof: this.#tinted(written.flatRoof ?? written.roof),
        };
      case "streetPlan":
        return { ...this.#streets(written), ...text };
      case "areas":
        return {
          ...text,
          kind: "areas",
          layer: written.layer,
          material: this.#material(written),
          spacingM: written.spacing,
          models: this.#modelsOf(written),
        };
      case "trees":
        return { ...text, kind: "trees", models: this.#modelsOf(written) };
      case "waters":
        return {
          ...text,
          kind: "waters",
          colour: colourOf(written, DEEP_WATER),
          clarityM: written.clarity,
          waves: written.waves,
          depthM: written.depth,
        };
    }
  }

  #material(holder: { readonly material?: Written<"material"> } | undefined): Material | undefined {
    const written = holder?.material;
    if (written && !this.#builtMaterials.has(written)) {
      this.#builtMaterials.set(written, this.#models.materialFor(written));
    }
    return written && this.#builtMaterials.get(written);
  }

  #tinted(written: Element<"tintedWalls" | "tintedRoof" | "flatRoof">): TintedMaterial {
    const tints = written.tints.map(({ hex }) => hex);
    return { material: this.#material(written) ?? PLAIN_MATERIAL, tints };
  }

  #modelsOf({ models }: Element<"areas" | "trees" | "kerbside">): Model[] {
    if (!this.#builtModels.has(models)) {
      this.#builtModels.set(models, models.flatMap((it) => this.#models.model.build(it) ?? []));
    }
    return this.#builtModels.get(models)!;
  }
}

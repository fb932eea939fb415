import {
  convexHull,
  curveFrame,
  type Point,
  signedArea,
  transformPoint,
} from "../../geometry/mod.ts";
import type { Problems, SourceLocation } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element, Written } from "../schema/schema.ts";
import {
  DEEP_WATER,
  type District,
  type Footprint,
  type Landscape,
  MIDDAY_SKY,
  type Scatter,
  type Sky,
  type Terrain,
  type Walls,
} from "../world/landscape.ts";
import { grained, type Material, paint, PLAIN_MATERIAL } from "../world/material.ts";
import type { Sheet, TintedMaterial } from "../world/sheets.ts";
import type { RoadTraffic } from "../world/street_life.ts";
import { TOWN_FITTINGS } from "../world/town_fittings.ts";
import { type Weather, WEATHER_BY_SKY } from "../world/world.ts";
import { type Definitions, overlay, Resolver } from "./definitions.ts";
import { colourOf } from "./link_material.ts";
import type { SheetLinker } from "./link_sheets.ts";
import type { ModelLinker } from "./model_linker.ts";
import type { RailPlaces } from "./track/rail_places.ts";

const GRASS = grained(paint([0.42, 0.52, 0.27], 1), "grain", 9);
const ROOFING = paint([0.36, 0.36, 0.37], 0.9);
const USUAL_TRAFFIC = { side: "right", density: 0.9, parked: 0.5 };
/** An area beside a rail has a corner this often, or less often on a very long one. */
const BAND_STEP_M = 60;
const MOST_BAND_STEPS = 2000;

function outlineOf(points: readonly Element<"planPoint">[]): Footprint {
  return points.map(({ x, z }) => [x, z]);
}

function skyOf(written: Element<"sky">): Sky {
  const { time, latitude, month, cloud, visibility, distance, src } = written;
  return {
    timeS: time,
    latitudeRad: latitude,
    month,
    cloud,
    visibilityM: visibility,
    distanceM: distance,
    boxFile: src?.file,
  };
}

/** Turns what maps say of the sky, the ground and what stands on it into a world's recipes. */
export class LandscapeLinker {
  readonly district: Resolver<"district", Element<"district">>;
  readonly scatter: Resolver<"scatter", Element<"scatter">>;
  readonly #models: ModelLinker;
  readonly #sheets: SheetLinker;
  readonly #problems: Problems;

  constructor(definitions: Definitions, models: ModelLinker, sheets: SheetLinker) {
    this.#models = models;
    this.#sheets = sheets;
    this.#problems = definitions.problems;
    // A definition's parts are built here too, so that one that is never laid is still checked.
    this.district = new Resolver(definitions, "district", (written, base) => {
      // A picture of its own is not to be hidden by the roads of what it uses.
      const kept = written.streets && base ? { ...base, roads: undefined } : base;
      const whole = overlay<"district">(written, kept);
      if (whole) this.#district(whole, []);
      return whole;
    });
    this.scatter = new Resolver(definitions, "scatter", (written, base) => {
      const whole = overlay<"scatter">(written, base);
      if (whole) this.#scatter(whole, []);
      return whole;
    });
  }

  link(
    maps: readonly Element<"map">[],
    places: RailPlaces,
    sheets: readonly Sheet[],
  ): { landscape: Landscape; weather: Weather } {
    const sky = this.#only("sky", maps.flatMap((map) => map.skies));
    const terrain = this.#only("terrain", maps.flatMap((map) => map.terrains));
    const laid = maps.flatMap((map) => map.definitions);
    const land: Omit<Landscape, "traffic"> = {
      sheets,
      sky: sky ? skyOf(sky) : MIDDAY_SKY,
      terrain: terrain && this.#terrain(terrain),
      waters: maps.flatMap((map) => map.waters).map((water) => ({
        outline: this.#enclosing(water),
        levelM: water.level,
        colour: colourOf(water, DEEP_WATER),
        clarityM: water.clarity,
        waves: water.waves,
      })),
      buildings: maps.flatMap((map) => map.buildings).map((building) => ({
        outline: this.#enclosing(building),
        floors: building.floors,
        storeyM: building.storey,
        ridgeM: building.ridge,
        walls: this.#walls(building.walls),
        roof: this.#roof(building.roof),
      })),
      districts: laid.flatMap((written) => {
        const whole = written.element === "district" && this.district.build(written);
        return whole ? this.#district(whole, this.#area(whole, places)) : [];
      }),
      scatters: laid.flatMap((written) => {
        const whole = written.element === "scatter" && this.scatter.build(written);
        return whole ? this.#scatter(whole, this.#area(whole, places)) : [];
      }),
    };
    const hasTown = land.buildings.length + land.districts.length + sheets.length > 0;
    const landscape: Landscape = {
      ...land,
      traffic: this.#traffic(this.#only("traffic", maps.flatMap((map) => map.traffics)), land),
      fittings: hasTown ? TOWN_FITTINGS : undefined,
    };
    return { landscape, weather: WEATHER_BY_SKY[sky?.weather ?? "clear"] };
  }

  #only<Item extends SourceLocation>(tag: string, written: readonly Item[]): Item | undefined {
    for (const extra of written.slice(1)) {
      this.#problems.error(extra, msg("A world has one <{tag}>, and this is a second", { tag }));
    }
    return written[0];
  }

  #material(holder: { readonly material?: Written<"material"> } | undefined): Material | undefined {
    return this.#models.materialFor(holder?.material);
  }

  #traffic(
    written: Element<"traffic"> | undefined,
    { sheets, districts }: Pick<Landscape, "sheets" | "districts">,
  ): RoadTraffic {
    const { side, density, parked } = written ?? USUAL_TRAFFIC;
    const own = written ? this.#sheets.vehiclesOf(written) : [];
    const ofStreets = [...sheets, ...districts.map(({ roads }) => roads)]
      .flatMap((sheet) => sheet?.kind === "streetPlan" ? sheet.vehicles : []);
    const vehicles = own.length > 0 ? own : [...new Set(ofStreets)];
    return { side: side === "right" ? 1 : -1, density, parked, vehicles };
  }

  #walls(written: Element<"walls">): Walls {
    const tints = written.tints.map(({ hex }) => hex);
    return { material: this.#material(written) ?? PLAIN_MATERIAL, tints, bayM: written.bay };
  }

  #roof(written: Element<"roof" | "flatRoof"> | undefined): TintedMaterial {
    const tints = written?.tints.map(({ hex }) => hex) ?? [];
    return { material: this.#material(written) ?? ROOFING, tints };
  }

  #enclosing(written: Element<"water" | "building" | "district" | "scatter">): Footprint {
    const outline = outlineOf(written.points);
    if (!written.broken && Math.abs(signedArea(outline)) < 0.01) {
      this.#problems.error(
        written,
        msg(
          "The outline of this <{element}> has no area: expected 3 or more <point>s that are not in a line, found {count}",
          { element: written.element, count: outline.length },
        ),
      );
    }
    return outline;
  }

  #area(written: Element<"district" | "scatter">, places: RailPlaces): Footprint {
    if (written.rail === undefined) return this.#enclosing(written);
    const stretch = places.stretch(written);
    if (!stretch) return [];
    const { rail, fromM, toM } = stretch;
    const steps = Math.min(MOST_BAND_STEPS, Math.ceil((toM - fromM) / BAND_STEP_M) || 1);
    const side = (offsetM: number): Point[] =>
      Array.from({ length: steps + 1 }, (_, step) => {
        const frame = curveFrame(places.curve(rail), fromM + ((toM - fromM) * step) / steps, true);
        const [x, , z] = transformPoint(frame, [offsetM, 0, 0]);
        return [x, z];
      });
    // One outline would cross itself on the inside of a curve. So it is a chain of loops that may overlap, walked there and back.
    const left = side(-written.reach);
    const right = side(written.reach);
    const loops = left.slice(1).map((point, step) =>
      convexHull([left[step]!, right[step]!, right[step + 1]!, point])
    );
    return [
      ...loops.flatMap((loop) => [...loop, loop[0]!]),
      ...loops.map((loop) => loop[0]!).reverse(),
    ];
  }

  #terrain(written: Element<"terrain">): Terrain {
    const { level, relief, spread, seed, heights, landforms } = written;
    const file = heights?.src.file;
    return {
      levelM: level,
      reliefM: relief,
      spreadM: spread,
      seed,
      material: this.#material(written) ?? GRASS,
      heights: heights && file !== undefined
        ? { file, middle: [heights.x, heights.z], widthM: heights.width, whiteM: heights.white }
        : undefined,
      landforms: landforms.map(({ points, level, width, bank }) => ({
        line: outlineOf(points),
        levelM: level,
        widthM: width,
        bankM: bank,
      })),
    };
  }

  #district(written: Element<"district">, outline: Footprint): District {
    const { seed, block, heading, lowest, highest, storey, ridge, walls, roofs, streets } = written;
    return {
      outline,
      seed,
      blockM: block,
      headingRad: heading,
      floors: [Math.min(lowest, highest), Math.max(lowest, highest)],
      storeyM: storey,
      ridgeM: ridge,
      walls: walls.map((wall) => this.#walls(wall)),
      roofs: (roofs.length > 0 ? roofs : [undefined]).map((roof) => this.#roof(roof)),
      pitched: written.pitched,
      flatRoof: written.flatRoof && this.#roof(written.flatRoof),
      groundFloor: this.#material(written.groundFloor),
      streets: this.#material(streets),
      roads: written.roads === undefined
        ? undefined
        : this.#sheets.streetsNamed(written.roads, written, "roads"),
      models: written.models.flatMap((model) => this.#models.model.build(model) ?? []),
    };
  }

  #scatter({ seed, spacing, cover, models }: Element<"scatter">, outline: Footprint): Scatter {
    const built = models.flatMap((model) => this.#models.model.build(model) ?? []);
    return { outline, seed, spacingM: spacing, cover, models: built };
  }
}

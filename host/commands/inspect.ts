import {
  clamp,
  curvePoint,
  RADIANS_PER_DEGREE,
  sampleCurve,
  sampleFrame,
  sampleTangent,
  type Vector,
} from "../../geometry/mod.ts";
import {
  ModelMeasurer,
  type ModelStats,
  quoted,
  railLabel,
  type TimetableDay,
  type Track,
  withSuggestion,
} from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { requireWorld } from "./check.ts";
import { type DepotInspection, describeDepots, inspectDepots } from "./inspect_depots.ts";
import { listing } from "../terminal/listing.ts";
import { counted } from "../terminal/counted.ts";
import { printJson, table } from "../terminal/terminal.ts";

export interface InspectOptions {
  readonly rail?: string;
  readonly at?: readonly number[];
  readonly day?: string;
  readonly json?: boolean;
}

interface Sample {
  readonly s: number;
  readonly position: Vector;
  readonly tangent: Vector;
  readonly up: Vector;
  readonly cant: number;
}

interface StopPlace {
  readonly rail: string;
  readonly at: number;
  readonly position: Vector;
}

interface Inspection extends DepotInspection {
  readonly entities: readonly {
    readonly name: string | null;
    readonly type: string;
    readonly model: ModelStats | null;
    readonly collider: Pick<ModelStats, "min" | "max"> | null;
  }[];
  readonly rails: readonly { readonly name: string | null; readonly length: number }[];
  readonly stations: readonly { readonly name: string; readonly stops: readonly StopPlace[] }[];
  /** Absent if every day is alike. The services are those of `day`. */
  readonly days?: readonly TimetableDay[];
  readonly day?: string;
  readonly services: readonly {
    readonly name: string;
    readonly line?: string;
    readonly destination?: string;
    readonly calls: readonly string[];
  }[];
  readonly samples?: readonly Sample[];
}

/** With no distances given, the rail's two ends. */
function sampleRail(
  { rails }: Track,
  name: string,
  distancesM: readonly number[] = [0, Infinity],
): Sample[] {
  const rail = rails.find((candidate) => candidate.name === name.normalize("NFC"));
  if (!rail) {
    throw new InputError(
      withSuggestion(
        `No rail is named ${quoted(name)}`,
        name,
        () => rails.flatMap(({ name }) => name ?? []),
      ),
    );
  }
  return distancesM.map((wantedM) => {
    const s = clamp(wantedM, 0, rail.curve.lengthM);
    const sample = sampleCurve(rail.curve, s);
    const { origin, y } = sampleFrame(sample);
    return {
      s,
      position: origin,
      tangent: sampleTangent(sample),
      up: y,
      cant: sample.cantRad / RADIANS_PER_DEGREE,
    };
  });
}

function triple(vector: Vector, digits = 2): string {
  return vector.map((part) => Number(part.toFixed(digits)) + 0).join(", ");
}

function extent(measure: Pick<ModelStats, "min" | "max"> | null): string {
  return measure ? `${triple(measure.min)} to ${triple(measure.max)}` : "none";
}

function describe(inspection: Inspection, track: Track): string {
  const { entities, rails, stations, days, day, services, samples } = inspection;
  if (samples) {
    const rows = samples.map((
      { s, position, tangent, cant },
    ) => [s.toFixed(3), triple(position, 3), triple(tangent, 5), `${cant.toFixed(2)}°`]);
    return table([["At", "Position", "Tangent", "Cant"], ...rows], [0, 3]);
  }
  return [
    listing(
      counted(entities.length, "entity", "entities"),
      ["Name", "Type", "Triangles", "Model", "Collider"],
      entities.map((
        { name, type, model, collider },
      ) => [name ?? "", type, String(model?.triangles ?? 0), extent(model), extent(collider)]),
      [2],
    ),
    listing(
      counted(rails.length, "rail"),
      ["Name", "Length"],
      rails.map(({ length }, index) => [railLabel(track.rails, index), `${length.toFixed(3)} m`]),
      [1],
    ),
    listing(counted(stations.length, "station"), ["Name"], stations.map(({ name }) => [name])),
    ...days
      ? [
        listing(
          counted(days.length, "day"),
          ["Name", "From", "To"],
          days.map(({ name, dates }) => {
            const all = dates.flat().sort();
            return [name, all[0] ?? "", all.at(-1) ?? ""];
          }),
        ),
      ]
      : [],
    listing(
      counted(services.length, "service") + (day === undefined ? "" : ` on ${day}`),
      ["Name", "Calls"],
      services.map(({ name, calls }) => [name, calls.join(", ")]),
    ),
    ...describeDepots(inspection),
  ].join("\n\n");
}

export async function inspect(
  pack: string,
  { rail, at, day, json }: InspectOptions,
): Promise<number> {
  const { railway: { world }, meshes } = await requireWorld(pack, { day });
  const { entities, track, stations, services } = world;
  const measurer = new ModelMeasurer(
    world.meshes,
    (file) => meshes.get(file)?.pieces.map(({ positions }) => positions),
  );
  const inspection: Inspection = {
    entities: entities.map(({ name, type, transform, model, collider }) => {
      const solid = collider && measurer.measure(collider, transform);
      return {
        name: name ?? null,
        type,
        model: model ? measurer.measure(model, transform) : null,
        collider: solid ? { min: solid.min, max: solid.max } : null,
      };
    }),
    rails: track.rails.map(({ name, curve }) => ({ name: name ?? null, length: curve.lengthM })),
    stations: stations.map(({ name, stops }) => ({
      name,
      stops: stops.map(({ rail, atM }) => ({
        rail: railLabel(track.rails, rail),
        at: atM,
        position: curvePoint(track.rails[rail]!.curve, atM),
      })),
    })),
    days: world.days,
    day: world.day,
    services: services.map(({ name, line, destination, calls }) => ({
      name,
      line: line?.name,
      destination,
      calls: calls.map(({ station }) => station),
    })),
    ...inspectDepots(world),
    samples: rail === undefined ? undefined : sampleRail(track, rail, at),
  };
  if (json) printJson(inspection);
  else console.log(describe(inspection, track));
  return 0;
}

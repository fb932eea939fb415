import type { Transform } from "../../../geometry/mod.ts";
import { plainNumber } from "../../../packs/edit/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { type Attributes, tag } from "../../writing/xml.ts";

/** A model of the pack. What moves must be an entity. */
export interface RouteModel {
  /** Absent for an object that is only heard. */
  readonly name?: string;
  readonly moves: boolean;
  /** The `<sound>` elements that go with one that moves. */
  readonly sounds?: readonly string[];
}

/** The most crowded real routes have a fifth of this. */
const MOST_PLACEMENTS = 1_000_000;
const DEGREES = 180 / Math.PI;

function figure(value: number, decimals: number): string | undefined {
  const text = plainNumber(value, decimals);
  return text === "0" ? undefined : text;
}

function positionOf({ origin: [x, y, z] }: Transform): Attributes {
  return { x: figure(x, 3), y: figure(y, 3), z: figure(z, 3) };
}

/** Facing straight up or down, yaw and roll are one turn, which is given to yaw. */
function rotationOf({ x, y, z }: Transform): Attributes {
  const level = Math.hypot(z[0], z[2]);
  const isUpright = level < 1e-9;
  return {
    yaw: figure((isUpright ? Math.atan2(-x[2], x[0]) : Math.atan2(z[0], z[2])) * DEGREES, 4),
    pitch: figure(Math.atan2(-z[1], level) * DEGREES, 4),
    roll: figure(isUpright ? 0 : Math.atan2(x[1], y[1]) * DEGREES, 4),
  };
}

/** All the objects that a route places. */
export class Placements {
  readonly #still = new Map<string, string[]>();
  readonly #entities: string[] = [];
  #count = 0;

  get count(): number {
    return this.#count;
  }

  /** Does nothing without both. `signal` names the one whose aspect it shows. */
  add(model: RouteModel | undefined, transform: Transform | undefined, signal?: string): void {
    if (!model || !transform) return;
    if (++this.#count > MOST_PLACEMENTS) {
      throw new ImportError(
        msg("The route places more than {limit:,} objects, which is the limit", {
          limit: MOST_PLACEMENTS,
        }),
      );
    }
    if (model.moves || model.name === undefined) {
      const children = [
        tag("position", positionOf(transform)),
        tag("rotation", rotationOf(transform)),
        ...model.name === undefined ? [] : [tag("model", { use: model.name })],
        ...model.sounds ?? [],
        ...signal === undefined ? [] : [tag("beside", { signal })],
      ];
      this.#entities.push(`<entity>${children.join(" ")}</entity>`);
      return;
    }
    if (!this.#still.has(model.name)) this.#still.set(model.name, []);
    const place = tag("at", { ...positionOf(transform), ...rotationOf(transform) });
    this.#still.get(model.name)!.push(place);
  }

  xml(): string[] {
    const instances = Array.from(
      this.#still,
      ([use, places]) => tag("instances", {}, [tag("model", { use }), ...places]),
    );
    return [...instances, ...this.#entities];
  }
}

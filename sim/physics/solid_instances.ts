import {
  type Bounds,
  boundsAround,
  distance,
  distanceToBounds,
  IDENTITY,
  length,
  type Transform,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import {
  instanceCount,
  instanceOrigin,
  instanceTransform,
  meshFilesOf,
  type Model,
  ModelMeasurer,
  partsOf,
  withoutMovers,
  type World,
} from "../../packs/mod.ts";
import { seenEntities } from "./seen_entities.ts";

/** A mesh that cannot be read is left out. */
export type MeshLoader = (files: Iterable<string>) => Promise<ReadonlyMap<string, Triangles>>;

interface HeldInstance {
  readonly key: string;
  readonly model: Model;
  readonly transform: Transform;
  readonly bounds: Bounds;
}

/** Far enough for the whole of any platform whose passengers are shown. */
const HELD_M = 500;
/** More are sent for once a point has gone this far. Beyond twice that, what is held may not do. */
const FETCH_AGAIN_M = 50;

/** The `<instances>` and the entities made of meshes round some points, with those meshes. A line has too many to hold them all. */
export class SolidInstances {
  meshes: ReadonlyMap<string, Triangles> = new Map();
  readonly #world: World;
  readonly #load: MeshLoader;
  readonly #measurer: ModelMeasurer;
  /** How far each model reaches from its origin. */
  readonly #radiiM: readonly number[];
  readonly #entities: readonly HeldInstance[];
  #held: readonly HeldInstance[] = [];
  #heldAround: readonly Vector[] = [];
  #fetching: Promise<void> | undefined;

  constructor(world: World, load: MeshLoader) {
    this.#world = world;
    this.#load = load;
    this.#measurer = new ModelMeasurer(world.meshes);
    this.#entities = seenEntities(world).meshed.map(({ model, transform }, index) =>
      this.#place(`entity ${index}`, model!, transform)
    );
    this.#radiiM = world.instances.map(({ model }) => {
      const { min, max } = this.#measurer.measure(model, IDENTITY);
      return length([
        Math.max(-min[0], max[0]),
        Math.max(-min[1], max[1]),
        Math.max(-min[2], max[2]),
      ]);
    });
  }

  near(point: Vector, reachM: number): HeldInstance[] {
    return this.#held.filter(({ bounds }) => distanceToBounds(bounds, point) <= reachM);
  }

  /** Keeps up with some points. It gives something to wait for only if one has got well ahead. */
  follow(points: readonly Vector[]): Promise<void> | undefined {
    const isEmpty = this.#world.instances.length + this.#entities.length === 0;
    if (isEmpty || this.#covers(points, FETCH_AGAIN_M)) return undefined;
    this.#fetching ??= this.#fetch(points).finally(() => this.#fetching = undefined);
    if (this.#covers(points, 2 * FETCH_AGAIN_M)) return undefined;
    return this.#fetching.then(() => this.follow(points));
  }

  #covers(points: readonly Vector[], withinM: number): boolean {
    return points.every((point) =>
      this.#heldAround.some((held) => distance(held, point) < withinM)
    );
  }

  async #fetch(points: readonly Vector[]): Promise<void> {
    const held = this.#instancesAround(points);
    const files = meshFilesOf(partsOf(held.map(({ model }) => model)).leaves);
    const fresh = await this.#load(files.difference(this.meshes));
    this.meshes = new Map([...this.meshes, ...fresh].filter(([file]) => files.has(file)));
    this.#held = held;
    this.#heldAround = points;
  }

  #place(key: string, whole: Model, transform: Transform): HeldInstance {
    const model = withoutMovers(whole);
    const { min, max } = this.#measurer.measure(model, transform);
    return { key, model, transform, bounds: boundsAround([min, max]) };
  }

  #instancesAround(points: readonly Vector[]): HeldInstance[] {
    const found = this.#entities.filter(({ bounds }) =>
      points.some((point) => distanceToBounds(bounds, point) <= HELD_M)
    );
    this.#world.instances.forEach((instances, group) => {
      const reachM = HELD_M + this.#radiiM[group]!;
      for (let index = 0; index < instanceCount(instances); index++) {
        const origin = instanceOrigin(instances, index);
        if (points.every((point) => distance(point, origin) > reachM)) continue;
        const transform = instanceTransform(instances, index);
        found.push(this.#place(`instance ${group} ${index}`, instances.model, transform));
      }
    });
    return found;
  }
}

/** All of a world that is fixed and solid: scenery as it is seen, the track's bed, colliders, and the landscape. */
import RAPIER from "@dimforge/rapier3d-compat";
import {
  type Bounds,
  boundsAround,
  BoundsTree,
  distanceToBounds,
  length,
  normalise,
  type Point,
  relativeTo,
  scale,
  subtract,
  type Transform,
  type Triangles,
  TRUNK_SHARE,
  type Vector,
} from "../../geometry/mod.ts";
import {
  EMPTY_TEMPLATE,
  forEachLeaf,
  layAlong,
  layLeg,
  type Material,
  type Model,
  ModelMeasurer,
  PLAIN_MATERIAL,
  type RailStretch,
  type Scenery,
  type ScenerySink,
  type ShapePart,
  sinkAmong,
  type Tunnels,
  tunnelsOf,
  withoutDressing,
  withoutMovers,
  type World,
} from "../../packs/mod.ts";
import { type ActorPose, ActorTree } from "../script/state/actor_tree.ts";
import { describeCollider, type MeshLookUp } from "./describe_collider.ts";
import type { Solid, SolidGroup } from "./physics_world.ts";
import { seenEntities } from "./seen_entities.ts";
import { type MeshLoader, SolidInstances } from "./solid_instances.ts";

/** Something that the engine builds for the picture: a square of ground, a wall, a tree, a signal. */
export interface LandscapePiece {
  /** No piece of another shape has the same. */
  readonly key: string;
  readonly bounds: Bounds;
  readonly frame: Transform;
  readonly shape: Model | Pick<Triangles, "positions" | "indices">;
}

export interface LandscapeLookUp {
  /** Towns and woods, which are slow to build, are left out if it `isAtTrackside`. */
  near(point: Vector, reachM: number, isAtTrackside?: boolean): readonly LandscapePiece[];
}

/** What only the page can supply. */
export interface ColliderSources {
  /** For the meshes of `solidParts`. Those of instances are loaded as they are wanted. */
  readonly meshOf: MeshLookUp;
  readonly loadMeshes: MeshLoader;
  readonly landscape?: LandscapeLookUp;
}

/** Scenery is looked for along track this near. */
const SCENERY_REACH_M = 25;
/** A sweep whose `sizeM` is less than this is a cable, and a shape smaller than this a fitting. */
const SLIGHTEST_SWEEP_M = 1.5;
const SLIGHTEST_SHAPE_M = 0.3;
const MOST_STRETCHES_KEPT = 64;
const BED_DEPTH_M = 0.15;
/** A billboard this high is a tree. Its trunk is half as high. */
const LOWEST_TREE_M = 3;

/** Of two surfaces that touch, the lower friction counts, and the higher restitution. */
export function withMaterial(
  description: RAPIER.ColliderDesc,
  material: Material = PLAIN_MATERIAL,
): RAPIER.ColliderDesc {
  return description.setFriction(material.friction).setFrictionCombineRule(
    RAPIER.CoefficientCombineRule.Min,
  )
    .setRestitution(material.restitution).setRestitutionCombineRule(
      RAPIER.CoefficientCombineRule.Max,
    );
}

function trimesh(positions: Float32Array, indices: Uint32Array, material?: Material): Solid[] {
  if (indices.length === 0) return [];
  return [{ description: withMaterial(RAPIER.ColliderDesc.trimesh(positions, indices), material) }];
}

function shifted(description: RAPIER.ColliderDesc, [x, y, z]: Vector): RAPIER.ColliderDesc {
  const { shape, translation: at } = description;
  return Object.assign(new RAPIER.ColliderDesc(shape), description).setTranslation(
    at.x + x,
    at.y + y,
    at.z + z,
  );
}

function trunkOf({ shape }: ShapePart, { x, y, origin }: Transform, material?: Material): Solid[] {
  if (shape.kind !== "panel" || material?.isAdditive || material?.emissive) return [];
  const heightM = shape.heightM * length(y);
  if (heightM < LOWEST_TREE_M) return [];
  const trunk = RAPIER.ColliderDesc.cylinder(heightM / 4, TRUNK_SHARE * shape.widthM * length(x))
    .setTranslation(...subtract(origin, [0, heightM / 4, 0]));
  return [{ description: withMaterial(trunk) }];
}

function bedOf({ track }: World, { rail }: RailStretch): Scenery {
  const { gaugeM, curve } = track.rails[rail]!;
  const right: Point[] = [[gaugeM / 2 + 0.95, -BED_DEPTH_M], [gaugeM / 2 + 2.2, -0.8]];
  const points = [...right.map(([x, y]): Point => [-x, y]).reverse(), ...right];
  return {
    ...EMPTY_TEMPLATE,
    rail,
    fromM: 0,
    toM: curve.lengthM,
    sweeps: [{ profile: { points, closed: false }, upright: false }],
  };
}

interface Placed {
  readonly key: string;
  readonly piece: SolidGroup;
  readonly bounds: Bounds;
}

export class Solids {
  readonly tunnels: Tunnels;
  readonly meshOf: MeshLookUp;
  readonly instances: SolidInstances;
  readonly #world: World;
  readonly #landscape: LandscapeLookUp | undefined;
  readonly #scenery: ReadonlyMap<number, Scenery[]>;
  readonly #placed: BoundsTree<Placed>;
  readonly #measurer: ModelMeasurer;
  /** The solid actors, by index, where they last were. */
  readonly #actors = new Map<number, Placed>();
  /** What lies along some stretches of track, the one longest unused first. */
  readonly #laid = new Map<string, { readonly origin: Vector; readonly solids: Solid[] }>();

  constructor(world: World, { meshOf, loadMeshes, landscape }: ColliderSources) {
    this.#world = world;
    this.instances = new SolidInstances(world, loadMeshes);
    this.meshOf = (file) => meshOf(file) ?? this.instances.meshes.get(file);
    this.#landscape = landscape;
    this.tunnels = tunnelsOf(world);
    this.#scenery = Map.groupBy(world.scenery, ({ rail }) => rail as number);
    this.#measurer = new ModelMeasurer(world.meshes);
    const placed = [
      ...world.entities.filter(({ type, isActor }) => type === "static" && !isActor).map((
        { collider, transform },
      ) => ({
        model: collider,
        transform,
        isSeen: false,
      })),
      ...seenEntities(world).plain.map(({ model, transform }) => ({
        model: model && withoutMovers(model),
        transform,
        isSeen: true,
      })),
    ];
    this.#placed = new BoundsTree([
      ...placed.flatMap(({ model, transform, isSeen }, index) =>
        model ? this.#place(`placed ${index}`, model, transform, isSeen) : []
      ),
      ...world.fixtures.flatMap(({ model, transform }, index) =>
        model ? this.#placeFixture(`fixture ${index}`, model, transform) : []
      ),
    ]);
    this.moveActors(new Map());
  }

  /** `changed` are those that are not as they were written. */
  moveActors(changed: ReadonlyMap<number, ActorPose>): void {
    for (const index of ActorTree.of(this.#world).actors) {
      const entity = this.#world.entities[index]!;
      if (!entity.collider || entity.type !== "static") continue;
      const { transform, isOn } = changed.get(index) ?? { ...entity, isOn: !entity.isHidden };
      const key = `actor ${index} ${changed.has(index) ? JSON.stringify(transform) : ""}`;
      if (!isOn) this.#actors.delete(index);
      else if (this.#actors.get(index)?.key !== key) {
        this.#actors.set(index, this.#place(key, entity.collider, transform, false));
      }
    }
  }

  /** Adds to `pieces` all that may be within `reachM` of a point. */
  gather(
    point: Vector,
    reachM: number,
    pieces: Map<string, SolidGroup>,
    isAtTrackside = false,
  ): void {
    for (const { key, piece } of this.#placed.near(point, reachM)) pieces.set(key, piece);
    for (const { key, model, transform } of this.instances.near(point, reachM)) {
      pieces.set(key, (origin) => this.ofModel(model, relativeTo(transform, origin), true));
    }
    for (const { key, piece, bounds } of this.#actors.values()) {
      if (distanceToBounds(bounds, point) < reachM) pieces.set(key, piece);
    }
    for (const stretch of this.tunnels.index.pieces.near(point, reachM + SCENERY_REACH_M)) {
      const key = `rail ${stretch.rail} ${stretch.fromM}`;
      pieces.set(key, (origin) => this.#ofTrack(key, stretch, origin));
    }
    for (const space of this.tunnels.legs.near(point, reachM)) {
      pieces.set(`passage ${space.leg.passage} ${space.leg.frames[0].origin}`, (origin) => {
        const solids: Solid[] = [];
        layLeg(this.#sinkInto(solids), space, this.tunnels, origin);
        return solids;
      });
    }
    for (const piece of this.#landscape?.near(point, reachM, isAtTrackside) ?? []) {
      pieces.set(piece.key, (origin) => this.#ofLandscape(piece, origin));
    }
  }

  /** Of a model that `isSeen`, and is no collider, only the larger shapes count. */
  ofModel(
    model: Model,
    frame: Transform,
    isSeen: boolean,
    isKept?: (point: Vector) => boolean,
  ): Solid[] {
    const solids: Solid[] = [];
    forEachLeaf(isSeen ? withoutDressing(model) : model, frame, (leaf, placed, material) => {
      if (isSeen && (leaf.kind === "sign" || isKept?.(placed.origin) === false)) return;
      if (isSeen && leaf.kind === "billboard") {
        return void solids.push(...trunkOf(leaf, placed, material));
      }
      const isSlight = isSeen && leaf.kind === "shape" && leaf.shape.kind === "box" &&
        length(leaf.shape.sizeM) * Math.max(length(placed.x), length(placed.y), length(placed.z)) <
          SLIGHTEST_SHAPE_M;
      const description = isSlight ? undefined : describeCollider(leaf, placed, this.meshOf);
      const carry = material?.carryMps ? scale(normalise(placed.z), -material.carryMps) : undefined;
      if (description) solids.push({ description: withMaterial(description, material), carry });
    });
    return solids;
  }

  #place(key: string, model: Model, transform: Transform, isSeen: boolean): Placed {
    const { min, max } = this.#measurer.boxAround(model, transform);
    const piece: SolidGroup = (origin) =>
      this.ofModel(model, relativeTo(transform, origin), isSeen);
    return { key, piece, bounds: boundsAround([min, max]) };
  }

  /** It gives way to passages, as the rest of its scenery does. */
  #placeFixture(key: string, model: Model, transform: Transform): Placed {
    const { min, max } = this.#measurer.boxAround(withoutMovers(model), transform);
    const bounds = boundsAround([min, max]);
    const piece: SolidGroup = (origin) => {
      const solids: Solid[] = [];
      sinkAmong(this.#sinkInto(solids), this.tunnels.legs, bounds, origin)
        .addModel(model, relativeTo(transform, origin), { atM: 0 });
      return solids;
    };
    return { key, piece, bounds };
  }

  /** A station's platforms are surveyed one by one, among much the same track. */
  #ofTrack(key: string, stretch: RailStretch, origin: Vector): Solid[] {
    const laid = this.#laid.get(key) ?? { origin, solids: this.#ofStretch(stretch, origin) };
    this.#laid.delete(key);
    this.#laid.set(key, laid);
    if (this.#laid.size > MOST_STRETCHES_KEPT) this.#laid.delete(this.#laid.keys().next().value!);
    const shift = subtract(laid.origin, origin);
    return laid.solids.map(({ description, carry }) => ({
      description: shifted(description, shift),
      carry,
    }));
  }

  #ofStretch(stretch: RailStretch, origin: Vector): Solid[] {
    const solids: Solid[] = [];
    for (const scenery of [bedOf(this.#world, stretch), ...this.#scenery.get(stretch.rail) ?? []]) {
      layAlong(this.#sinkInto(solids), scenery, stretch, this.tunnels, origin);
    }
    return solids;
  }

  #sinkInto(solids: Solid[]): ScenerySink {
    return {
      leastSweepM: SLIGHTEST_SWEEP_M,
      isBare: true,
      addTriangles({ positions, indices }, material, sizeM): void {
        if (sizeM >= SLIGHTEST_SWEEP_M) solids.push(...trimesh(positions, indices, material));
      },
      addModel: (model, frame, { isKept }) =>
        solids.push(...this.ofModel(withoutMovers(model), frame, true, isKept)),
    };
  }

  #ofLandscape({ shape, frame }: LandscapePiece, origin: Vector): Solid[] {
    if ("parts" in shape) return this.ofModel(shape, relativeTo(frame, origin), true);
    const solids = trimesh(shape.positions, shape.indices);
    for (const { description } of solids) {
      description.setTranslation(...subtract(frame.origin, origin));
    }
    return solids;
  }
}

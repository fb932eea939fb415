import type { Object3D } from "three";
import {
  type Bounds,
  boundsOverlap,
  distanceToBounds,
  multiply,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import { type Model, type Tunnels, vehiclesOf, type World } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { BatchData, ParticleEmitter } from "../batching/batch_data.ts";
import { PARTICLE_REACH_M } from "../effects/particles.ts";
import { type Clip, clipOnce } from "../gpu/clip_to.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import { rectOverlap } from "../gpu/view_rect.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { Crowds } from "../people/crowds.ts";
import type { Turnout } from "../track/turnouts.ts";
import type { LivingStreets } from "../traffic/living_streets.ts";
import { ChunkClips } from "./chunk_clips.ts";
import type { ChunkStore, LoadedChunk } from "./chunk_store.ts";
import { DynamicBatches } from "./dynamic_batches.ts";
import { MovableEntities, type MovableModel } from "./movable_entities.ts";
import type { Visibility } from "./portal_culler.ts";
import { PosedModels } from "./posed_models.ts";
import type { SceneryMovers } from "./scenery_movers.ts";
import { standInsOf } from "./stand_ins.ts";
import { SwitchBlades } from "./switch_blades.ts";

export interface SceneOptions {
  readonly world: World;
  readonly assets: Assets;
  readonly chunks: ChunkStore;
  readonly tunnels: Tunnels;
  readonly turnouts: readonly Turnout[];
  readonly movers: SceneryMovers;
  readonly profile: QualityProfile;
  readonly crowds: Crowds;
  readonly streets?: LivingStreets;
}

/** All that is made of triangles, fixed or moving, and which of it each pass may show. */
export class WorldScene {
  readonly models: PosedModels;
  readonly #options: SceneOptions;
  readonly #dynamicBatches: DynamicBatches;
  readonly #blades: SwitchBlades;
  readonly #clips: ChunkClips;
  #movable: MovableEntities;

  constructor(options: SceneOptions) {
    const models = vehiclesOf(options.world)
      .flatMap((
        { model, cab, bogies },
      ) => [model, cab?.model, ...bogies.map((bogie) => bogie.model)]);
    const standIns = options.world.trains.flatMap(({ consist }) => consist.cars)
      .flatMap(({ vehicle }) => [vehicle, ...vehicle.bogies])
      .flatMap(({ model }) => model ? standInsOf(model) : []);
    this.#options = options;
    this.#dynamicBatches = new DynamicBatches(
      options.assets,
      options.world.meshes,
      [...models.filter((model) => model !== undefined), ...standIns],
    );
    this.models = new PosedModels(this.#dynamicBatches, options.assets.jointTexture);
    this.#movable = new MovableEntities(options.world);
    this.#clips = new ChunkClips(options.tunnels);
    this.#blades = new SwitchBlades(options.turnouts);
  }

  /** The one that it was made for. */
  get world(): World {
    return this.#options.world;
  }

  get chunks(): ChunkStore {
    return this.#options.chunks;
  }

  /** What has come so far of a model that moves. */
  batchOf(model: Model): BatchData {
    return this.#dynamicBatches.rigOf(model).batchData;
  }

  /** While the meshes of any model that moves are on their way, it resolves when those have come. */
  get pending(): Promise<unknown> | undefined {
    return this.#dynamicBatches.pending;
  }

  /** All that is on the graphics card. */
  get resident(): BatchData[] {
    return [...this.#options.chunks.resident, ...this.#dynamicBatches.resident];
  }

  /** Shows other movable entities. The assets must have all that they need. */
  setEntities(world: Pick<World, "entities" | "meshes">): void {
    this.#movable = new MovableEntities(world);
  }

  /** Sends for the models that a frame will show, and has the lamps of the movable entities baked where they are in it. */
  expect(frameData: FrameData): void {
    const { chunks, world: { player } } = this.#options;
    chunks.setLamps(this.#movable.lamps(frameData));
    this.#dynamicBatches.expect([
      ...this.#movableNear(frameData).map(({ model }) => model),
      ...frameData.player && player?.model ? [player.model] : [],
    ]);
  }

  /** Puts what moves in place, and gives all that is emitting particles. */
  update(frameData: FrameData, passedS: number): ParticleEmitter[] {
    const { assets, chunks, profile } = this.#options;
    assets.sifter?.beginFrame();
    this.#dynamicBatches.begin();
    this.#blades.submit(this.#dynamicBatches, frameData, passedS);
    this.#submitPlayer(frameData);
    chunks.setLamps(this.#movable.lamps(frameData));
    this.#options.crowds.update(frameData);
    assets.animator.setTime(frameData.timeS);
    const fixed = chunks.search((bounds) =>
      distanceToBounds(bounds, frameData.camera.origin) < PARTICLE_REACH_M
    )
      .flatMap(({ chunk: { emitters, origin } }) =>
        emitters.map(({ part, transform }) => ({
          part,
          transform: multiply(translation(origin), transform),
        }))
      );
    this.models.submit(frameData, profile.trackM, this.#movableNear(frameData));
    return [...fixed, ...this.models.emitters];
  }

  collect(pass: RenderPass, visibility: Visibility): void {
    const { chunks, tunnels, assets: { sifter } } = this.#options;
    const { camera, whole, cells, outdoors } = visibility;
    const isByCamera = pass.kind === "main" || pass.kind === "monitor";
    if (isByCamera) sifter?.beginPass(pass, camera, whole);
    const isOutsideSeen = (bounds: Bounds): boolean =>
      outdoors !== undefined && (pass.kind === "reflection" || intersectsFrustum(outdoors, bounds));
    const isDynamicVisible = (bounds: Bounds): boolean => {
      if (pass.isDepthOnly || cells === "all") return true;
      const around = tunnels.tree.overlapping(bounds);
      if (around.some(({ id }) => cells.has(id))) return true;
      return isOutsideSeen(bounds) &&
        (around.length === 0 || tunnels.portals.overlapping(bounds).length > 0 ||
          around.some(({ id }) => this.#isExposed(id, bounds)));
    };
    if (pass.hasMoving) this.#dynamicBatches.collect(pass, isDynamicVisible);
    this.#options.crowds.collect(pass, isDynamicVisible);
    this.#options.streets?.collect(pass, outdoors !== undefined);
    if (!pass.hasFixed) return;
    const opening = sifter?.sifts(pass) ? sifter.opening : whole;
    const clipOf = (loaded: LoadedChunk): Clip | undefined =>
      opening && this.#clips.clipOf(loaded, visibility, opening);
    chunks.collect(pass, (loaded) => {
      const { isOpen, isTile } = loaded.chunk;
      if (pass.kind === "headlightShadow") return !isTile;
      if (pass.kind === "overheadShadow") return this.#isInCells(loaded, visibility);
      // The sun reaches into a tunnel's mouth, where there may be no earth over the roof.
      if (pass.kind === "fixedShadow") {
        return isOpen || tunnels.portals.overlapping(loaded.bounds).length > 0;
      }
      if (pass.isDepthOnly) return isOpen && !(isTile && pass.kind === "skyOcclusion");
      return this.#isInCells(loaded, visibility) || (isOpen && isOutsideSeen(loaded.bounds));
    }, isByCamera ? clipOf : undefined);
    if (pass.kind === "main") this.#dynamicBatches.upload(pass);
  }

  /** At the lowest tier, has the sky or water drawn only where the open air shows in the pass just collected. */
  clipToOutdoors(objects: readonly Object3D[], { whole, outdoorsRect }: Visibility): void {
    const opening = this.#options.assets.sifter?.opening;
    const rect = opening && rectOverlap(opening, outdoorsRect);
    if (rect) { for (const object of objects) clipOnce(object, { rect, whole }); }
  }

  /** The nearest polished floor in sight, below the eye. */
  visibleFloor(
    visibility: Visibility,
    eye: Vector,
    reachM: number,
  ): { levelM: number; awayM: number } | undefined {
    return this.#options.chunks.search((bounds) =>
      distanceToBounds(bounds, eye) < reachM && intersectsFrustum(visibility.frustum, bounds)
    )
      .filter((loaded) =>
        loaded.chunk.floorM !== undefined &&
        (this.#isInCells(loaded, visibility) || (loaded.chunk.isOpen && visibility.outdoors))
      )
      .map(({ chunk, bounds }) => ({
        levelM: chunk.origin[1] + chunk.floorM!,
        awayM: distanceToBounds(bounds, eye),
      }))
      .filter(({ levelM }) => levelM < eye[1] - 0.1)
      .sort((a, b) => a.awayM - b.awayM)[0];
  }

  dispose(): void {
    this.#dynamicBatches.dispose();
  }

  #movableNear(frameData: FrameData): MovableModel[] {
    return [
      ...this.#movable.near(frameData, (model) => this.#dynamicBatches.rigOf(model)),
      ...this.#options.movers.near(frameData.camera.origin),
    ];
  }

  /** From its own eyes, the player's model is seen only as a shadow and a reflection. */
  #submitPlayer({ player }: FrameData): void {
    const model = this.#options.world.player?.model;
    const passes = player?.isLookedFrom
      ? ["sunShadow", "closeShadow", "overheadShadow", "reflection", "monitor"] as const
      : undefined;
    if (player && model) this.#dynamicBatches.submit(model, { frame: player.frame, passes });
  }

  #isInCells({ chunk }: LoadedChunk, { cells }: Visibility): boolean {
    return chunk.cells.some((id) => cells === "all" || cells.has(id));
  }

  /** Whether a cell is in a chunk that is seen from the open air, as one with no earth over it is. */
  #isExposed(id: number, bounds: Bounds): boolean {
    return this.#options.chunks.search((other) => boundsOverlap(other, bounds))
      .some(({ chunk }) => chunk.isOpen && chunk.cells.includes(id));
  }
}

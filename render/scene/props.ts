import {
  type Bounds,
  boundsOverlap,
  distanceToBounds,
  multiply,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import { type Tunnels, vehiclesOf, type World } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { PARTICLE_REACH_M, type Source } from "../effects/particles.ts";
import type { QualityProfile } from "../quality.ts";
import type { Shot } from "../shot.ts";
import { SwitchBlades } from "../track/switch_blades.ts";
import type { Turnout } from "../track/turnouts.ts";
import type { ChunkStore, HeldChunk } from "./chunk_store.ts";
import { Movers } from "./movers.ts";
import type { Pass } from "./pass.ts";
import { isInside } from "./planes.ts";
import { Trains } from "./trains.ts";
import type { Sight } from "./sight.ts";
import type { Figures } from "../people/figures.ts";
import { FreeEntities } from "./free_entities.ts";

export interface PropsOptions {
  readonly world: World;
  readonly assets: Assets;
  readonly chunks: ChunkStore;
  readonly tunnels: Tunnels;
  readonly turnouts: readonly Turnout[];
  readonly profile: QualityProfile;
  readonly figures: Figures;
}

/** All that is made of triangles, fixed or moving, and which of it each pass may show. */
export class Props {
  readonly trains: Trains;
  readonly #options: PropsOptions;
  readonly #movers: Movers;
  readonly #blades: SwitchBlades;
  #free: FreeEntities;

  constructor(options: PropsOptions) {
    const models = vehiclesOf(options.world)
      .flatMap((
        { model, cab, bogies },
      ) => [model, cab?.model, ...bogies.map((bogie) => bogie.model)]);
    this.#options = options;
    this.#movers = new Movers(
      options.assets,
      options.world.meshes,
      models.filter((model) => model !== undefined),
    );
    this.trains = new Trains(this.#movers, options.assets.poses);
    this.#free = new FreeEntities(options.world);
    this.#blades = new SwitchBlades(options.turnouts);
  }

  /** The one that it was made for. */
  get world(): World {
    return this.#options.world;
  }

  /** Shows other free entities. The assets must have all that they need. */
  recast(world: Pick<World, "entities" | "meshes">): void {
    this.#free = new FreeEntities(world);
  }

  /** Has the lamps of the free entities baked where they now are. */
  light(shot: Pick<Shot, "actors" | "things">): void {
    this.#options.chunks.setLamps(this.#free.lamps(shot));
  }

  /** Puts what moves in place, and gives all that is throwing particles. */
  arrange(shot: Shot, passedS: number): Source[] {
    const { assets, chunks, profile } = this.#options;
    this.#movers.begin();
    this.#blades.put(this.#movers, shot, passedS);
    this.#putPlayer(shot);
    this.light(shot);
    this.#options.figures.arrange(shot);
    assets.animator.showMoment(shot.timeS);
    const fixed = chunks.search((bounds) =>
      distanceToBounds(bounds, shot.camera.origin) < PARTICLE_REACH_M
    )
      .flatMap(({ chunk: { emitters, origin } }) =>
        emitters.map(({ part, transform }) => ({
          part,
          frame: multiply(translation(origin), transform),
        }))
      );
    this.trains.put(shot, profile.trackM, this.#free.near(shot));
    return [...fixed, ...this.trains.sources];
  }

  gather(pass: Pass, sight: Sight): void {
    const { chunks, tunnels } = this.#options;
    const { cells, surface } = sight;
    const isOutsideSeen = (bounds: Bounds): boolean =>
      surface !== undefined && (pass.kind === "mirror" || isInside(surface, bounds));
    const isMoverSeen = (bounds: Bounds): boolean => {
      if (pass.isDepthOnly || cells === "all") return true;
      const around = tunnels.tree.overlapping(bounds);
      if (around.some(({ id }) => cells.has(id))) return true;
      return isOutsideSeen(bounds) &&
        (around.length === 0 || tunnels.portals.overlapping(bounds).length > 0 ||
          around.some(({ id }) => this.#isExposed(id, bounds)));
    };
    if (pass.kind !== "roofs") this.#movers.show(pass, isMoverSeen);
    this.#options.figures.show(pass, isMoverSeen);
    chunks.show(pass, (held) => {
      const { isOpen, isTile } = held.chunk;
      if (pass.isDepthOnly) return isOpen && !(isTile && pass.kind === "roofs");
      return this.#isInCells(held, sight) || (isOpen && isOutsideSeen(held.bounds));
    });
    if (pass.kind === "picture") this.#movers.upload(pass);
  }

  /** The nearest polished floor in sight, below the eye. */
  floorInSight(
    sight: Sight,
    eye: Vector,
    reachM: number,
  ): { levelM: number; awayM: number } | undefined {
    return this.#options.chunks.search((bounds) =>
      distanceToBounds(bounds, eye) < reachM && isInside(sight.planes, bounds)
    )
      .filter((held) =>
        held.chunk.floorM !== undefined &&
        (this.#isInCells(held, sight) || (held.chunk.isOpen && sight.surface))
      )
      .map(({ chunk, bounds }) => ({
        levelM: chunk.origin[1] + chunk.floorM!,
        awayM: distanceToBounds(bounds, eye),
      }))
      .filter(({ levelM }) => levelM < eye[1] - 0.1)
      .sort((a, b) => a.awayM - b.awayM)[0];
  }

  dispose(): void {
    this.#movers.dispose();
  }

  /** From its own eyes, the player's model is seen only as a shadow and a reflection. */
  #putPlayer({ player }: Shot): void {
    const model = this.#options.world.player?.model;
    const passes = player?.isLookedFrom ? ["sun", "mirror", "monitor"] as const : undefined;
    if (player && model) this.#movers.put(model, { frame: player.frame, passes });
  }

  #isInCells({ chunk }: HeldChunk, { cells }: Sight): boolean {
    return chunk.cells.some((id) => cells === "all" || cells.has(id));
  }

  /** Whether a cell is in a chunk that is seen from the open air, as one with no earth over it is. */
  #isExposed(id: number, bounds: Bounds): boolean {
    return this.#options.chunks.search((other) => boundsOverlap(other, bounds))
      .some(({ chunk }) => chunk.isOpen && chunk.cells.includes(id));
  }
}

import { Group, MeshBasicMaterial, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import {
  distance,
  ORIGIN,
  scale,
  type Transform,
  type Triangles,
  type Vector,
} from "../geometry/mod.ts";
import { ModelMeasurer, type World } from "../packs/mod.ts";
import type { Aspect } from "../sim/mod.ts";
import { Assets } from "./assets/assets.ts";
import type { AssetAccess } from "./assets/asset_access.ts";
import { ChunkStreamer } from "./chunks/chunk_streamer.ts";
import { allScenery, fixedChunks } from "./chunks/fixed_world.ts";
import { type DebugLayers, DebugLines } from "./debug/debug_lines.ts";
import { Daylight } from "./light/daylight.ts";
import { LampGrid } from "./light/lamp_grid.ts";
import { useToneMapping } from "./light/tone_mapping.ts";
import { QUALITIES, type Quality, type QualityProfile } from "./quality.ts";
import { setTransform } from "./set_transform.ts";
import type { ShownTrain } from "./shown_train.ts";
import { SignalLamps } from "./signal_lamps.ts";
import { TrainModels } from "./train_models.ts";

/** Everything that decides one picture. */
export interface Shot {
  readonly camera: Transform;
  /** From the top of the picture to the bottom. */
  readonly fieldOfViewDeg: number;
  readonly trains: readonly ShownTrain[];
  readonly followed?: ShownTrain;
  readonly isInCab: boolean;
  /** Of each of the world's signals. */
  readonly aspects: readonly Aspect[];
  /** The place that decides between daylight and dark, if not the camera's own. */
  readonly subject?: Vector;
  /** The simulation's clock. */
  readonly timeS: number;
  /** Real time since the last picture. */
  readonly elapsedS: number;
  readonly debug: DebugLayers;
}

export interface DrawStats {
  readonly drawCalls: number;
  readonly triangles: number;
  readonly geometries: number;
  readonly textures: number;
  readonly chunks: number;
}

/** How long a frame may spend on each of building chunks and baking light. */
const STREAMING_BUDGET_MS = 2;
/** A camera that moves further than this in one frame has cut, and all that it sees is built at once. */
const CUT_M = 40;

/**
 * One world on one canvas. The camera stays at the origin and the world is moved around it, in
 * doubles, so that what the graphics card gets is small and exact however far the line runs.
 */
export class WorldView {
  readonly canvas: HTMLCanvasElement;
  readonly #profile: QualityProfile;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #world = new Group();
  readonly #camera: PerspectiveCamera;
  readonly #wireframe = new MeshBasicMaterial({ wireframe: true, color: "#8fb8a8" });
  readonly #parts: {
    assets: Assets;
    lamps: LampGrid;
    chunks: ChunkStreamer;
    trains: TrainModels;
    signals: SignalLamps;
    daylight: Daylight;
    debug: DebugLines;
  };
  #lastEye: Vector | undefined;

  /** Loads the world's pictures, reporting the share done. */
  static async create(
    world: World,
    quality: Quality,
    access: AssetAccess,
    onProgress: (share: number) => void,
  ): Promise<WorldView> {
    const profile = QUALITIES[quality];
    const lamps = new LampGrid();
    const assets = new Assets(access, lamps.uniforms, profile);
    const scenery = allScenery(world);
    await assets.load(world, scenery, onProgress);
    const chunks = new ChunkStreamer(
      fixedChunks(world, scenery, new ModelMeasurer(world.meshes)),
      assets,
      lamps,
      profile.viewDistanceM,
    );
    return new WorldView(world, profile, assets, lamps, chunks);
  }

  private constructor(
    world: World,
    profile: QualityProfile,
    assets: Assets,
    lamps: LampGrid,
    chunks: ChunkStreamer,
  ) {
    const [trains, daylight, debug] = [
      new TrainModels(assets),
      new Daylight(profile.viewDistanceM, world.weather !== "dry"),
      new DebugLines(world.track),
    ];
    const signals = new SignalLamps(world, profile.viewDistanceM);
    this.#parts = { assets, lamps, chunks, trains, signals, daylight, debug };
    this.#profile = profile;
    this.#camera = new PerspectiveCamera(60, 1, 0.1, 10_000);
    this.#renderer = new WebGLRenderer({
      antialias: profile.antialias,
      powerPreference: "high-performance",
    });
    useToneMapping(this.#renderer);
    // Nearest first, whatever the material: shading a pixel costs far more than changing a material.
    this.#renderer.setOpaqueSort((a, b) => a.renderOrder - b.renderOrder || a.z - b.z);
    this.canvas = this.#renderer.domElement;
    this.canvas.addEventListener("webglcontextrestored", () => {
      lamps.bakeAgain();
      this.#lastEye = undefined;
    });
    this.#scene.fog = daylight.fog;
    this.#scene.add(
      daylight.group,
      this.#world.add(chunks.group, trains.group, signals.group, debug.group),
    );
  }

  /** While the browser has taken the graphics context away, nothing is drawn. */
  get isLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  get stats(): DrawStats {
    const { render, memory } = this.#renderer.info;
    return {
      drawCalls: render.calls,
      // In wireframe each triangle is drawn as three lines.
      triangles: this.#scene.overrideMaterial ? Math.round(render.lines / 3) : render.triangles,
      ...memory,
      chunks: this.#parts.chunks.builtCount,
    };
  }

  meshTriangles(files: Iterable<string>): Map<string, Triangles> {
    return this.#parts.assets.meshTriangles(files);
  }

  /** Builds all that a shot shows and compiles its shaders, so that drawing it does not stall. */
  async prepare(shot: Shot): Promise<void> {
    this.#arrange(shot);
    if (this.#renderer.extensions.has("KHR_parallel_shader_compile")) {
      await this.#renderer.compileAsync(this.#scene, this.#camera);
    } else this.#renderer.compile(this.#scene, this.#camera);
  }

  draw(shot: Shot): void {
    if (this.isLost) return;
    this.#arrange(shot);
    this.#renderer.render(this.#scene, this.#camera);
  }

  dispose(): void {
    for (const part of Object.values(this.#parts)) part.dispose();
    this.#wireframe.dispose();
    this.#renderer.dispose();
    if (!this.isLost) this.#renderer.forceContextLoss();
    this.canvas.remove();
  }

  #arrange(shot: Shot): void {
    const { assets, chunks, lamps, trains, signals, daylight, debug } = this.#parts;
    const eye = shot.camera.origin;
    const isCut = !this.#lastEye || distance(eye, this.#lastEye) > CUT_M;
    this.#lastEye = eye;
    // A slow frame covers more ground, and has more time to spare in proportion.
    const budgetMs = isCut ? Infinity : Math.max(STREAMING_BUDGET_MS, shot.elapsedS * 100);
    chunks.update(eye, performance.now() + budgetMs);
    lamps.update(this.#renderer, eye, performance.now() + budgetMs);
    daylight.update(chunks.encloses(shot.subject ?? eye), isCut ? Infinity : shot.elapsedS);

    const isNear = (train: ShownTrain): boolean =>
      train.cars.some(({ body }) => distance(body.origin, eye) < this.#profile.viewDistanceM);
    const near = shot.trains.filter(isNear);
    trains.update(near, shot.followed, shot.isInCab);
    signals.update(shot.aspects, eye);
    assets.animator.showMoment(shot.timeS);
    debug.update(shot.debug, near, eye);
    this.#scene.overrideMaterial = shot.debug.wireframe ? this.#wireframe : null;

    this.#world.position.set(...scale(eye, -1));
    setTransform(this.#camera, { ...shot.camera, origin: ORIGIN });
    this.#fitCanvas(shot.fieldOfViewDeg);
  }

  #fitCanvas(fieldOfViewDeg: number): void {
    const ratio = Math.min(devicePixelRatio, this.#profile.pixelRatio);
    const [width, height] = [innerWidth, innerHeight].map((side) =>
      Math.max(1, Math.floor(side * ratio))
    ) as [number, number];
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.#renderer.setSize(width, height, false);
    }
    this.#camera.fov = fieldOfViewDeg;
    this.#camera.aspect = width / height;
    this.#camera.updateProjectionMatrix();
  }
}

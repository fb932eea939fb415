import { Group, type Object3D } from "three";
import { distance, type Point, scale, type Triangles, type Vector } from "../geometry/mod.ts";
import { mayRain, tunnelsOf, vehiclesOf, type World } from "../packs/mod.ts";
import type { Layout } from "../sim/mod.ts";
import { Assets } from "./assets/assets.ts";
import { SceneryThread } from "./assets/scenery_thread.ts";
import { warmUpObjects } from "./assets/warm_up.ts";
import { CameraCollider } from "./cameras/camera_collider.ts";
import { wholeMeshes } from "./decoding/decode_mesh.ts";
import { DebugLines } from "./debug/debug_lines.ts";
import { PeopleLines } from "./debug/people_lines.ts";
import {
  type ControlHotspot,
  controlHotspots,
  type ScreenQuad,
  screenQuads,
} from "./displays/cab_layout.ts";
import type { DrawStats } from "./draw_stats.ts";
import { Particles } from "./effects/particles.ts";
import { SignalLamps } from "./effects/signal_lamps.ts";
import { GraphicsDevice } from "./gpu/graphics_device.ts";
import type { PassTimer } from "./gpu/pass_timer.ts";
import type { AssetAccess } from "./inputs/asset_access.ts";
import type { FrameData } from "./inputs/frame_data.ts";
import { frameSize } from "./inputs/frame_size.ts";
import { QUALITIES, type Quality, type QualityProfile } from "./inputs/quality.ts";
import { Crowds } from "./people/crowds.ts";
import { LightGrid } from "./pipeline/light_grid.ts";
import { RenderPipeline } from "./pipeline/render_pipeline.ts";
import { ChunkStore } from "./scene/chunk_store.ts";
import { GANGWAY_MODELS } from "./scene/gangway_models.ts";
import { SceneryMovers } from "./scene/scenery_movers.ts";
import { WorldScene } from "./scene/world_scene.ts";
import { LightUniforms } from "./shading/light_uniforms.ts";
import { Sparks } from "./sparks/sparks.ts";
import type { HeightMap } from "./terrain/terrain_source.ts";
import { staticScenery } from "./track/static_scenery.ts";
import { turnoutsOf } from "./track/turnouts.ts";
import { LivingStreets } from "./traffic/living_streets.ts";

export interface ViewOptions {
  readonly world: World;
  readonly layout: Pick<Layout, "track" | "toes">;
  readonly quality: Quality;
  readonly access: AssetAccess;
  /** About where the camera will first be, if that is known. */
  readonly firstEye?: Vector;
  /** Called once its files are in, before its shaders are compiled. It must not be drawn yet. */
  onLoaded?(view: WorldView): void;
  /** Starts a worker that exposes `SCENERY_WORKER`. */
  startWorker(): Worker;
}

interface Parts {
  readonly thread: SceneryThread;
  readonly pipeline: RenderPipeline;
  readonly scene: WorldScene;
  readonly chunks: ChunkStore;
  readonly lightGrid: LightGrid;
  readonly particles: Particles;
  readonly sparks: Sparks;
  readonly signals: SignalLamps;
  readonly debug: DebugLines;
  readonly peopleLines: PeopleLines;
  readonly crowds: Crowds;
  readonly streets?: LivingStreets;
  readonly assets: Assets;
  readonly device: GraphicsDevice;
}

/** A camera that moves further than this in one frame has cut, and its eye needs no time to adapt. */
const CUT_M = 40;

/**
 * One world on one canvas. The camera stays at the origin and the world is moved around it, in
 * doubles, so that what the graphics card gets is small and exact however far the line runs.
 */
export class WorldView {
  readonly canvas: HTMLCanvasElement;
  readonly quality: Quality;
  readonly cameraCollider: CameraCollider;
  /** Of the terrain, if an image gives them. */
  readonly heights: HeightMap | undefined;
  readonly terrainSteps: number;
  readonly #profile: QualityProfile;
  readonly #parts: Parts;
  /** Holds what is placed in the world's own coordinates. */
  readonly #overlay = new Group();
  #last: FrameData | undefined;
  #size = "";

  /** Loads the world's images, reporting the share done, and compiles its shaders. */
  static async create(
    options: ViewOptions,
    onProgress: (share: number) => void,
  ): Promise<WorldView> {
    const device = new GraphicsDevice();
    const thread = new SceneryThread(options.startWorker());
    try {
      return await thread.watch(WorldView.#load(options, device, thread, onProgress));
    } catch (error) {
      thread.dispose();
      device.dispose();
      throw error;
    }
  }

  static async #load(
    { world, layout, quality, access, firstEye, onLoaded }: ViewOptions,
    device: GraphicsDevice,
    thread: SceneryThread,
    onProgress: (share: number) => void,
  ): Promise<WorldView> {
    const { distanceM = Infinity } = world.landscape.sky;
    const profile = { ...QUALITIES[quality], farM: Math.min(distanceM, QUALITIES[quality].farM) };
    const uniforms = new LightUniforms();
    const lighting = { uniforms, isLowQuality: profile.isLowQuality };
    const turnouts = turnoutsOf(layout);
    const { scenery, placed } = staticScenery(world, turnouts);

    const blades = turnouts.flatMap((turnout) => turnout.blades);
    const models = [...[...placed, ...blades].map(({ model }) => model), ...GANGWAY_MODELS];
    const assets = await Assets.load({ world, templates: scenery, models }, {
      access,
      renderer: device.renderer,
      thread,
      lighting,
      profile,
    }, onProgress);

    const { track, landscape, meshes } = world;
    const file = landscape.terrain?.heights?.file;
    const heights = file === undefined
      ? undefined
      : await (await import("./assets/read_heights.ts")).readHeights(access, file);
    const staticWorld = {
      pack: access.pack,
      track,
      landscape,
      meshes,
      instances: world.instances,
      assetIndex: assets.assetIndex,
      scenery,
      passages: world.passages,
      placed,
      heights,
      profile,
    };
    const chunks = new ChunkStore(thread, staticWorld, assets, access);
    const tunnels = tunnelsOf(world);
    const crowds = new Crowds(world, assets, lighting, profile, access.warn);
    const streets = await LivingStreets.load(landscape, assets, uniforms, profile);
    const movers = new SceneryMovers(staticWorld, tunnels);
    const scene = new WorldScene({
      world,
      assets,
      chunks,
      tunnels,
      turnouts,
      movers,
      profile,
      crowds,
      streets,
    });
    const view = new WorldView(quality, heights, new CameraCollider(staticWorld, tunnels), {
      thread,
      pipeline: new RenderPipeline({
        world,
        tunnels,
        assets,
        scene,
        device,
        lighting,
        profile,
        warn: access.warn,
      }),
      scene,
      chunks,
      lightGrid: new LightGrid(uniforms),
      particles: new Particles(uniforms),
      sparks: new Sparks(
        world,
        uniforms,
        (car) => scene.models.topMOf(car),
      ),
      signals: new SignalLamps(world, profile.trackM),
      debug: new DebugLines(track),
      peopleLines: new PeopleLines(),
      crowds,
      streets,
      assets,
      device,
    });
    onLoaded?.(view);
    if (firstEye) await chunks.prefetch(firstEye);
    await view.#warmUp();
    return view;
  }

  private constructor(
    quality: Quality,
    heights: HeightMap | undefined,
    cameraCollider: CameraCollider,
    parts: Parts,
  ) {
    this.heights = heights;
    this.cameraCollider = cameraCollider;
    this.quality = quality;
    this.#profile = QUALITIES[quality];
    this.terrainSteps = this.#profile.terrainSteps;
    this.#parts = parts;
    this.#overlay.add(parts.signals.group, parts.debug.group, parts.peopleLines.group);
    this.canvas = parts.device.renderer.domElement;
    this.canvas.addEventListener("webglcontextlost", () => parts.chunks.reset());
    this.canvas.addEventListener("webglcontextrestored", () => {
      parts.assets.pictures.reset();
      parts.lightGrid.reset();
      parts.streets?.reset();
      parts.crowds.reset();
      parts.pipeline.reset();
      parts.device.timer.reset();
      this.#last = undefined;
    });
  }

  /** While the browser has taken the graphics context away, nothing is drawn. */
  get isLost(): boolean {
    return this.#parts.device.renderer.getContext().isContextLost();
  }

  get timer(): PassTimer {
    return this.#parts.device.timer;
  }

  get stats(): DrawStats {
    const { render, memory, programs } = this.#parts.device.renderer.info;
    const { atlas } = this.#parts.assets;
    const { resident } = this.#parts.scene;
    return {
      drawCalls: render.calls,
      // In wireframe each triangle is drawn as three lines.
      triangles: render.triangles + Math.round(render.lines / 3),
      ...memory,
      chunks: this.#parts.chunks.count,
      meshes: new Set(resident.flatMap(({ mergedFiles }) => mergedFiles)).size,
      batchBytes: resident.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0),
      batchBudgetBytes: this.#profile.chunkBytes,
      pictures: atlas.count,
      pictureBytes: atlas.usedBytes,
      pictureBudgetBytes: this.#profile.pictureBytes,
      shaders: programs?.length ?? 0,
      figures: this.#parts.crowds.drawn,
      figuresMs: this.#parts.crowds.totalMs,
    };
  }

  /** Where the cab's controls and screens were in the last frame. */
  get controls(): ControlHotspot[] {
    const { cab } = this.#parts.scene.models;
    return cab && this.#last ? controlHotspots(cab, this.#last) : [];
  }

  get cabMs(): number {
    return this.#parts.scene.models.cabMs;
  }

  get screens(): ScreenQuad[] {
    const { cab } = this.#parts.scene.models;
    return cab && this.#last ? screenQuads(cab, this.#last) : [];
  }

  /** The longest side of a picture that the graphics card can draw. */
  get largestPx(): number {
    return this.#parts.device.renderer.capabilities.maxTextureSize;
  }

  /** How far ahead a place in the last frame was, given in shares of it from its top left. The lowest tier cannot say. */
  aheadMAt(place: Point): number | undefined {
    return this.#parts.pipeline.aheadMAt(place);
  }

  async meshTriangles(files: Iterable<string>): Promise<Map<string, Triangles>> {
    return wholeMeshes(await this.#parts.assets.decodeMeshes(files));
  }

  /** Whether it could be given the entities of a world with the same track and scenery, and run that world's trains and weather. */
  canShow(world: World): boolean {
    const known = new Set(vehiclesOf(this.#parts.scene.world));
    return vehiclesOf(world).every((vehicle) => known.has(vehicle)) &&
      mayRain(world) === mayRain(this.#parts.scene.world) &&
      this.#parts.assets.tryAddModels(world.entities.map(({ model }) => model));
  }

  /** Shows a world that differs only in its movable entities, if that needs nothing more to be loaded. */
  setEntities(world: Pick<World, "entities" | "meshes">): boolean {
    const isReady = this.#parts.assets.tryAddModels(world.entities.map(({ model }) => model));
    if (isReady) this.#parts.scene.setEntities(world);
    return isReady;
  }

  /** `draw` does this too. Done before `complete`, it has the first frame whole and lit. */
  expect(frameData: FrameData): void {
    this.#parts.scene.expect(frameData);
  }

  isCompleteAt(eye: Vector): boolean {
    const { thread, chunks, scene, assets } = this.#parts;
    return thread.isEnded ||
      (chunks.isCompleteAt(eye) && !scene.pending && !assets.pictures.pending);
  }

  /** Resolves once all that is seen from a place has come. Without it, things arrive over the next frames. */
  async complete(eye: Vector): Promise<void> {
    const { thread, chunks, scene, assets } = this.#parts;
    do {
      await chunks.complete(eye);
      await thread.watch(Promise.all([scene.pending, assets.pictures.pending]))
        .catch((error) => thread.isEnded ? undefined : Promise.reject(error));
    } while (!thread.isEnded && (scene.pending || assets.pictures.pending));
  }

  /** Time stands still until the next frame, so its videos wait. */
  rest(): void {
    this.#parts.assets.videos.rest();
  }

  /** The next frame takes nothing over from earlier ones: not a shadow map, nor the eye's adaptation. */
  cut(): void {
    this.#last = undefined;
  }

  draw(frameData: FrameData): void {
    if (this.isLost) return;
    const { pipeline, scene, chunks, lightGrid, particles, signals, debug, device } = this.#parts;
    const eye = frameData.camera.origin;
    const { timeS } = frameData;
    const isCut = !this.#last || distance(eye, this.#last.camera.origin) > CUT_M;
    const passedS = Math.abs(timeS - (this.#last?.timeS ?? timeS));
    this.#last = frameData;

    device.lastTriangles = device.renderer.info.render.triangles;
    device.renderer.info.reset();
    device.timer.beginFrame("scene");
    this.#fitCanvas(frameData);
    const arrivals = chunks.takeArrivals();
    for (const update of arrivals) lightGrid.apply(update, device.renderer);
    if (isCut || (frameData.elapsedS === 0 && arrivals.length > 0)) pipeline.reset();
    this.#parts.streets?.update(arrivals, timeS);
    chunks.stream(eye);
    lightGrid.moveEye(eye);
    this.#parts.assets.follow(frameData);

    const hasParticles = particles.update(
      scene.update(frameData, passedS),
      eye,
      timeS,
      frameData.weather,
    );
    signals.update(frameData.signalling.displays, eye, timeS);
    debug.update(frameData.debug, frameData.trains, eye);
    this.#parts.peopleLines.update(frameData);
    this.#overlay.position.set(...scale(eye, -1));
    this.#overlay.updateMatrixWorld();
    const overlays: Object3D[] = hasParticles ? [particles.mesh, this.#overlay] : [this.#overlay];
    if (this.#parts.sparks.update(frameData)) overlays.push(this.#parts.sparks.mesh);
    pipeline.draw(frameData, { isCut, isUnderground: chunks.isUnderground }, overlays);
    device.timer.endFrame();
  }

  dispose(): void {
    for (const part of Object.values(this.#parts)) part?.dispose();
    this.canvas.remove();
  }

  async #warmUp(): Promise<void> {
    const { assets, pipeline, particles, signals, debug, crowds } = this.#parts;
    const made = warmUpObjects(assets);
    const line = debug.sampleLine();
    pipeline.resize(16, 16);
    await pipeline.warmUp([
      ...made.objects,
      ...crowds.samples,
      ...this.#parts.streets ? [this.#parts.streets.sample] : [],
      particles.mesh,
      this.#parts.sparks.mesh,
      signals.group,
      line.object,
    ]);
    made.dispose();
    line.set([]);
  }

  #fitCanvas(frameData: FrameData): void {
    const [width, height] = frameData.imagePx ??
      frameSize(frameData, this.#profile, devicePixelRatio);
    if (this.#size !== `${width} ${height}`) this.#parts.pipeline.resize(width, height);
    this.#size = `${width} ${height}`;
  }
}

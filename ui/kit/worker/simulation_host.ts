import type { Triangles, Vector } from "../../../geometry/mod.ts";
import {
  meshFilesOf,
  type Message,
  type Model,
  needsLua,
  solidParts,
  type World,
} from "../../../packs/mod.ts";
import {
  decodeMesh,
  type HeightMap,
  MeshCache,
  SolidLandscape,
  wholeMeshes,
} from "../../../render/chunks/mod.ts";
import {
  type FootStart,
  type Frame,
  type HistoryView,
  LiveRuntime,
  LocalPhysics,
  Playback,
  PlayerSession,
  type Runtime,
  type Viewpoint,
  Wrecks,
} from "../../../runtime/mod.ts";
import {
  type Provenance,
  type Replay,
  type Save,
  writeRecord,
} from "../../../runtime/records/mod.ts";
import {
  buildRailway,
  type Command,
  FIRST_PLAYER,
  type Layout,
  openScripts,
  type PlaySetup,
  type Railway,
  RecordError,
  type SavedVicinity,
  type ScoreReport,
  sectionsOfLines,
  type Simulation,
  startPlay,
  takeSnapshot,
} from "../../../sim/mod.ts";
import { type Difference, DifferenceWriter } from "./differences.ts";
import { withRunTimes } from "./run_times.ts";
import { outlinesAround } from "./outlines_around.ts";

/** What comes with a world, to save the worker time. */
interface WorldParts {
  readonly layout?: Layout;
  /** From `takeRunTimes`. */
  readonly runTimes?: Float64Array;
}

/** What only the page knows. */
export interface Furnishing {
  /** The one whose world it is. */
  readonly pack: string;
  readonly heights?: HeightMap;
  /** How finely its view draws the terrain. */
  readonly terrainSteps?: number;
}

/** What the worker does for the page: it holds one world, and one run in it at a time. */
export class SimulationHost {
  #railway: Railway;
  readonly #luaAddress: string | undefined;
  readonly #wrecks: Wrecks;
  readonly #physics: LocalPhysics;
  readonly #differences = new DifferenceWriter<Frame>();
  readonly #landscape: SolidLandscape;
  #meshCache: MeshCache | undefined;
  /** Those of colliders, and of the scenery that is laid along rails. */
  #meshes: ReadonlyMap<string, Triangles> = new Map();
  #furnishing: Promise<unknown> | undefined;
  /** A simulation made ahead of its `start`, and the JSON of its setup. */
  #prepared: { readonly setup: string; readonly simulation: Simulation } | undefined;
  #session: PlayerSession | undefined;

  /** `luaAddress` is where Lua's WebAssembly is. */
  constructor(given: World, luaAddress?: string, { layout, runTimes }: WorldParts = {}) {
    const world = runTimes ? withRunTimes(given, runTimes) : given;
    this.#railway = buildRailway(world, layout).railway;
    this.#luaAddress = luaAddress;
    this.#wrecks = new Wrecks(world);
    this.#landscape = new SolidLandscape(world);
    this.#physics = new LocalPhysics(this.#railway, FIRST_PLAYER, () => ({
      meshOf: (file) => this.#meshes.get(file),
      loadMeshes: (files) => this.#loadMeshes(files),
      landscape: this.#landscape,
    }));
  }

  /** Does the slow part of a `start` ahead of it. */
  async prepare(setup: PlaySetup): Promise<void> {
    if (this.#physics.isWanted) Wrecks.prepare();
    if (this.#lacksScripts) await this.#openScripts();
    this.#prepared = { setup: JSON.stringify(setup), simulation: startPlay(this.#railway, setup) };
  }

  /** To be called once, before it starts. */
  async furnish({ pack, heights, terrainSteps }: Furnishing): Promise<void> {
    const { world } = this.#railway;
    const files = meshFilesOf(solidParts(world).leaves);
    this.#landscape.heights = heights;
    if (terrainSteps) this.#landscape.terrainSteps = terrainSteps;
    this.#meshCache = new MeshCache(world.meshes, (mesh) => decodeMesh(pack, mesh), 0);
    if (files.size > 0) this.#meshes = await (this.#furnishing = this.#loadMeshes(files));
    if (this.#prepared && this.#physics.isWanted) {
      await this.#physics.expect(takeSnapshot(this.#prepared.simulation, FIRST_PLAYER));
    }
  }

  /** The view has begun to draw the terrain more finely, or less. */
  reshapeLand(terrainSteps: number): void {
    this.#landscape.terrainSteps = terrainSteps;
    this.#physics.vicinity?.player.regainFooting();
  }

  /** A pack with no `<player>` starts in the cab, whatever `onFoot` says. */
  async start(setup: PlaySetup, onFoot?: FootStart): Promise<Frame> {
    if (this.#lacksScripts) await this.#openScripts();
    const prepared = this.#prepared?.setup === JSON.stringify(setup) ? this.#prepared : undefined;
    this.#prepared = undefined;
    const runtime = new LiveRuntime(prepared?.simulation ?? startPlay(this.#railway, setup));
    const hasPlace = this.#railway.world.player || onFoot?.marker !== undefined;
    return await this.#begin(runtime.record(), undefined, hasPlace ? onFoot : undefined);
  }

  /** Goes on from a save, or starts a replay. Gives the reason instead if it does not fit. */
  async open(record: Save | Replay): Promise<Frame | Message> {
    if (this.#lacksScripts) await this.#openScripts();
    try {
      if (record.kind === "save") {
        return await this.#begin(
          LiveRuntime.resume(this.#railway, record).record(),
          record.vicinity,
        );
      }
      const playback = new Playback(this.#railway, record);
      playback.seekToService();
      return await this.#begin(playback);
    } catch (error) {
      if (error instanceof RecordError) return error.reason;
      throw error;
    }
  }

  command(command: Command): Promise<Frame> {
    return this.#session!.command(command);
  }

  use(): Promise<Frame> {
    return this.#session!.use();
  }

  elapse(elapsedMs: number, viewpoint: Viewpoint = {}): Promise<Frame> {
    return this.#session!.elapse(elapsedMs, viewpoint);
  }

  /** As `elapse`, but gives only how the frame differs from the last that this gave. */
  async elapseAsDifference(elapsedMs: number, viewpoint: Viewpoint): Promise<Difference> {
    return this.#differences.write(await this.elapse(elapsedMs, viewpoint));
  }

  step(ticks: number, viewpoint: Viewpoint = {}): Promise<Frame> {
    return this.#session!.step(ticks, viewpoint);
  }

  seek(timeS: number): Promise<Frame> {
    return this.#session!.seek(timeS);
  }

  retry(): Promise<Frame> {
    return this.#session!.retry();
  }

  skipWait(): Promise<Frame> {
    return this.#session!.skipWait();
  }

  /** The text of a file. */
  write(kind: "save" | "replay", provenance: Provenance): string {
    return writeRecord(this.#session!.record(kind, provenance));
  }

  /** Requests are taken in order, so by its answer every earlier `write` has had its own. */
  catchUp(): void {}

  report(): ScoreReport | undefined {
    return this.#session!.report();
  }

  history(plotted: readonly string[]): HistoryView {
    return this.#session!.history(plotted);
  }

  outlines(
    origin: Vector,
    vehicleColliders: readonly Model[],
  ): ReturnType<typeof outlinesAround> {
    return outlinesAround(this.#railway.world, origin, vehicleColliders, this.#meshes);
  }

  sectionsOfLines(): ReturnType<typeof sectionsOfLines> {
    return sectionsOfLines(this.#railway);
  }

  walkGraphs(origin: Vector): Float32Array {
    return this.#physics.vicinity?.crowd.graphLines(origin) ?? new Float32Array();
  }

  get #lacksScripts(): boolean {
    return !this.#railway.engine && needsLua(this.#railway.world);
  }

  async #loadMeshes(files: Iterable<string>): Promise<Map<string, Triangles>> {
    return wholeMeshes(await this.#meshCache?.load(files) ?? new Map());
  }

  async #openScripts(): Promise<void> {
    const engine = await openScripts(this.#luaAddress);
    this.#railway = { ...this.#railway, engine };
  }

  async #begin(runtime: Runtime, saved?: SavedVicinity, onFoot?: FootStart): Promise<Frame> {
    if (this.#furnishing) await this.#furnishing;
    // Until Rapier has come, the page may still ask for frames of the run before.
    if (this.#physics.isWanted || saved?.pedestrian || onFoot) await this.#physics.open();
    this.#session = new PlayerSession(runtime, FIRST_PLAYER, this.#physics, this.#wrecks);
    return await this.#session.begin(saved, onFoot);
  }
}

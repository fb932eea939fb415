import {
  distanceToBounds,
  IDENTITY,
  ORIGIN,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import { type Model, ModelMeasurer, type World } from "../../packs/mod.ts";
import {
  applyCommand,
  buildRailway,
  type Command,
  hashState,
  type Railway,
  type Setup,
  type SimEvent,
  type Simulation,
  type Snapshot,
  startSimulation,
  stepSimulation,
  takeSnapshot,
} from "../../sim/mod.ts";
import { splitElapsed } from "./split_elapsed.ts";
import { Wrecks } from "./wrecks.ts";

/** The simulation at its last two ticks. */
export interface Frame {
  readonly before: Snapshot;
  readonly after: Snapshot;
  /** How far real time has got from one towards the other. */
  readonly blend: number;
  readonly events: readonly SimEvent[];
  readonly hash: string;
  /** The mean time that a tick has lately taken. */
  readonly tickMs: number;
}

/** Colliders further than this from the camera are not outlined. */
const OUTLINE_REACH_M = 250;
/** The browser's clock is too coarse for one tick, so ticks are timed in batches of this many. */
const TICKS_TIMED_TOGETHER = 100;

/** What the worker does for the page. It has no clock of its own: the page tells it how much time has passed. */
export class SimulationHost {
  readonly #railway: Railway;
  readonly #wrecks: Wrecks;
  #simulation: Simulation;
  #before: Snapshot;
  #blend = 0;
  #timing = { ticks: 0, totalMs: 0, meanMs: 0 };

  constructor(world: World) {
    this.#railway = buildRailway(world).railway;
    this.#wrecks = new Wrecks(world);
    this.#simulation = startSimulation(this.#railway, { driver: "auto" });
    this.#before = takeSnapshot(this.#simulation);
  }

  start(setup: Setup): Promise<Frame> {
    this.#wrecks.clear();
    this.#simulation = startSimulation(this.#railway, setup);
    this.#before = takeSnapshot(this.#simulation);
    this.#blend = 0;
    return this.#run(0);
  }

  command(command: Command): Promise<Frame> {
    Wrecks.prepare();
    applyCommand(this.#simulation, command);
    return this.#run(0);
  }

  elapse(elapsedMs: number): Promise<Frame> {
    const { ticks, blend } = splitElapsed(this.#blend, elapsedMs);
    this.#blend = blend;
    return this.#run(ticks);
  }

  step(ticks: number): Promise<Frame> {
    return this.#run(ticks);
  }

  /** The outlines of the colliders near `origin`, and of each of `vehicleColliders` in its own frame. */
  async outlines(
    origin: Vector,
    vehicleColliders: readonly Model[],
    meshes: ReadonlyMap<string, Triangles>,
  ): Promise<{ fixed: Float32Array; vehicles: Float32Array[] }> {
    const { colliderOutlines } = await import("../../sim/physics/mod.ts");
    const { entities, player } = this.#railway.world;
    const measurer = new ModelMeasurer(this.#railway.world.meshes);
    const near = [...entities, ...player ? [player] : []].flatMap(({ collider, transform }) =>
      collider && distanceToBounds(measurer.measure(collider, transform), origin) < OUTLINE_REACH_M
        ? [{ collider, transform }]
        : []
    );
    const meshOf = (file: string): Triangles | undefined => meshes.get(file);
    return {
      fixed: await colliderOutlines(near, origin, meshOf),
      vehicles: await Promise.all(
        vehicleColliders.map((collider) =>
          colliderOutlines([{ collider, transform: IDENTITY }], ORIGIN, meshOf)
        ),
      ),
    };
  }

  async #run(ticks: number): Promise<Frame> {
    const simulation = this.#simulation;
    const events: SimEvent[] = [];
    if (ticks > 0) {
      this.#timed(ticks - 1, events);
      this.#before = takeSnapshot(simulation);
      this.#timed(1, events);
    }
    const [before, after] = [this.#before, takeSnapshot(simulation)];
    const hash = hashState(simulation.state);
    await this.#wrecks.take(after);
    return {
      before: this.#wrecks.show(before),
      after: this.#wrecks.show(after),
      blend: this.#blend,
      events,
      hash,
      tickMs: this.#timing.meanMs,
    };
  }

  #timed(ticks: number, events: SimEvent[]): void {
    const startMs = performance.now();
    for (let tick = 0; tick < ticks; tick++) stepSimulation(this.#simulation, events);
    const timing = this.#timing;
    timing.totalMs += performance.now() - startMs;
    timing.ticks += ticks;
    if (timing.ticks >= TICKS_TIMED_TOGETHER) {
      this.#timing = { ticks: 0, totalMs: 0, meanMs: timing.totalMs / timing.ticks };
    }
  }
}

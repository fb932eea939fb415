import { type Remote, wrap } from "comlink";
import type { Triangles, Vector } from "../../geometry/mod.ts";
import { vehiclesOf, type World } from "../../packs/mod.ts";
import type { Outlines } from "../../render/mod.ts";
import type { Command, Setup } from "../../sim/mod.ts";
import { Failure } from "../failure.ts";
import type { Frame, SimulationHost } from "../worker/simulation_host.ts";

/** The page's end of the worker. Every answer is a frame, and goes to `onFrame` in the order asked. */
export class SimulationClient {
  readonly #world: World;
  readonly #worker = new Worker("worker.js", { type: "module" });
  readonly #host: Promise<Remote<SimulationHost>>;
  readonly #onFrame: (frame: Frame) => void;
  #owedMs = 0;
  #isElapsing = false;

  constructor(world: World, onFrame: (frame: Frame) => void, onFailure: (error: unknown) => void) {
    this.#world = world;
    this.#onFrame = onFrame;
    const crashed = new Promise<never>((_, reject) => {
      this.#worker.addEventListener(
        "error",
        () => reject(new Failure("The simulation has stopped", "Reload the page to try again.")),
      );
    });
    crashed.catch(onFailure);
    this.#host = Promise.race([new (wrap<typeof SimulationHost>(this.#worker))(world), crashed]);
  }

  async start(setup: Setup): Promise<void> {
    this.#owedMs = 0;
    this.#onFrame(await (await this.#host).start(setup));
  }

  async command(command: Command): Promise<void> {
    this.#onFrame(await (await this.#host).command(command));
  }

  async step(ticks: number): Promise<void> {
    this.#onFrame(await (await this.#host).step(ticks));
  }

  /** Time that passes while the worker is busy is saved up, so that requests never queue. */
  async elapse(elapsedMs: number): Promise<void> {
    this.#owedMs += elapsedMs;
    if (this.#isElapsing) return;
    const owedMs = this.#owedMs;
    [this.#owedMs, this.#isElapsing] = [0, true];
    try {
      this.#onFrame(await (await this.#host).elapse(owedMs));
    } finally {
      this.#isElapsing = false;
    }
  }

  async outlines(origin: Vector, meshes: ReadonlyMap<string, Triangles>): Promise<Outlines> {
    const colliders = vehiclesOf(this.#world).flatMap(({ collider }) => collider ?? []);
    const { fixed, vehicles } = await (await this.#host).outlines(origin, colliders, meshes);
    return {
      origin,
      fixed,
      byVehicleCollider: new Map(colliders.map((collider, index) => [collider, vehicles[index]!])),
    };
  }

  dispose(): void {
    this.#worker.terminate();
  }
}

import { type Endpoint, releaseProxy, type Remote, wrap } from "comlink";
import type { Vector } from "../../../geometry/mod.ts";
import { vehiclesOf, type World } from "../../../packs/mod.ts";
import type { ColliderOutlines, WorldView } from "../../../render/mod.ts";
import type { Frame, Viewpoint } from "../../../runtime/mod.ts";
import type { Layout, PlaySetup } from "../../../sim/mod.ts";
import { takeRunTimes } from "../worker/run_times.ts";
import { WorkerCrash } from "../errors/failure.ts";
import { DifferenceReader } from "../worker/differences.ts";
import type { SimulationHost } from "../worker/simulation_host.ts";
import { TURN_MS, Watchdog } from "./watchdog.ts";

export type Host = Remote<SimulationHost>;

/** How long a worker that is done with may take over its last answers. */
const LAST_WORDS_MS = 5000;

/** The page's end of the worker. */
export class SimulationClient {
  /** It gets every frame that the worker answers with, in the order asked. */
  onFrame: (frame: Frame) => void = () => {};
  readonly #world: World;
  readonly #worker = new Worker("worker.js", { type: "module" });
  readonly #onFailure: (error: unknown) => void;
  readonly #watchdog = new Watchdog();
  readonly #turns: ReturnType<typeof setInterval>;
  readonly #differences = new DifferenceReader<Frame>();
  #host: Promise<Host>;
  #owedMs = 0;
  #isElapsing = false;
  #isDisposed = false;

  /** Given the `likely` setup of its first start, the worker sets to work on that at once. */
  constructor(
    world: World,
    onFailure: (error: unknown) => void,
    likely?: PlaySetup,
    layout?: Layout,
  ) {
    this.#world = world;
    this.#onFailure = onFailure;
    const crashed = new Promise<never>((_, reject) => {
      this.#worker.addEventListener(
        "error",
        ({ message, filename, lineno, colno }) =>
          reject(
            new WorkerCrash(
              message
                ? `${message} at ${filename}:${lineno}:${colno}`
                : "The worker could not be loaded",
            ),
          ),
      );
    });
    crashed.catch((error) => this.#isDisposed || onFailure(error));
    this.#turns = setInterval(() => {
      if (this.#watchdog.turn()) onFailure(new WorkerCrash("The worker does not answer"));
    }, TURN_MS);
    const open = async (): Promise<Host> => {
      const luaAddress = new URL("lua.wasm", location.href).href;
      const { world: bare, runTimes } = takeRunTimes(world);
      const RemoteHost = wrap<typeof SimulationHost>(this.#watched());
      const host = await new RemoteHost(bare, luaAddress, { layout, runTimes });
      // If it fails, so will the start itself.
      if (likely) host.prepare(likely).catch(() => {});
      return host;
    };
    this.#host = Promise.race([open(), crashed]);
    this.#host.catch(() => {});
  }

  /** To be called once, before anything is asked. */
  furnish(pack: string, { heights, terrainSteps }: WorldView): void {
    const furnishing = { pack, heights, terrainSteps };
    this.#host.then((host) => host.furnish(furnishing).catch(this.#onFailure), () => {});
  }

  /** For a view that takes the place of the one that it was furnished from. */
  followView({ terrainSteps }: WorldView): void {
    this.#host.then((host) => host.reshapeLand(terrainSteps).catch(this.#onFailure), () => {});
  }

  /** Once this is disposed of, it never comes. */
  get host(): Promise<Host> {
    return this.#host;
  }

  async ask(request: (host: Host) => Promise<Frame>): Promise<void> {
    const answer = request(await this.host);
    await answer.catch(() => {});
    if (this.#isDisposed) await new Promise(() => {});
    this.onFrame(await answer);
  }

  /** Time that passes while the worker is busy is saved up, so that requests never queue. */
  async elapse(elapsedMs: number, attend: () => Viewpoint): Promise<void> {
    this.#owedMs += elapsedMs;
    if (this.#isElapsing) return;
    const owedMs = this.#owedMs;
    this.#owedMs = 0;
    this.#isElapsing = true;
    try {
      await this.ask(async (host) => {
        this.#watchdog.expectFrame();
        return this.#differences.read(await host.elapseAsDifference(owedMs, attend()));
      });
    } finally {
      this.#watchdog.gotFrame();
      this.#isElapsing = false;
    }
  }

  forgetOwedTime(): void {
    this.#owedMs = 0;
  }

  async outlines(origin: Vector): Promise<ColliderOutlines> {
    const colliders = vehiclesOf(this.#world).flatMap(({ collider }) => collider ?? []);
    const { fixed, vehicles } = await (await this.host).outlines(origin, colliders);
    return {
      origin,
      fixed,
      byVehicleCollider: new Map(colliders.map((collider, index) => [collider, vehicles[index]!])),
    };
  }

  /** Those who already hold the host get their answers first: a run that is left is saved as it goes. */
  dispose(): void {
    clearInterval(this.#turns);
    const host = this.#host;
    this.#host = new Promise(() => {});
    this.#isDisposed = true;
    const patience = new Promise((resolve) => setTimeout(resolve, LAST_WORDS_MS));
    void Promise.race([host.then((open) => open.catchUp()), patience]).catch(() => {}).then(() => {
      this.#worker.terminate();
      // Until it is released, comlink keeps each unanswered request, and through that the whole live world.
      host.then((open) => open[releaseProxy](), () => {});
    });
  }

  /** The worker, with each request and each answer told to the watchdog. */
  #watched(): Endpoint {
    const worker = this.#worker;
    worker.addEventListener("message", () => this.#watchdog.answered());
    return {
      addEventListener: worker.addEventListener.bind(worker),
      removeEventListener: worker.removeEventListener.bind(worker),
      postMessage: (message, transfer = []) => {
        worker.postMessage(message, transfer);
        this.#watchdog.asked();
      },
    };
  }
}

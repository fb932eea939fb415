import { signal } from "@preact/signals";
import { type Consist, ConsistBook, type World } from "../../../packs/mod.ts";
import type { FootStart, Frame } from "../../../runtime/mod.ts";
import type { Replay, Save } from "../../../runtime/records/mod.ts";
import type { Command, PedestrianView, PlaySetup, TrainView } from "../../../sim/mod.ts";
import { Failure } from "../errors/failure.ts";
import { t } from "../text/t.ts";
import type { Host, SimulationClient } from "./simulation_client.ts";

interface RequestListener {
  onAnswer(): void;
  onFailure(error: unknown): void;
}

/** The simulation as the page sees it: the latest frame, and the way to send commands. */
export class LiveSimulation {
  readonly frame = signal<Frame | undefined>(undefined);
  readonly consists: ConsistBook;
  readonly #client: SimulationClient;
  readonly #listener: RequestListener;

  constructor(world: World, client: SimulationClient, listener: RequestListener) {
    this.consists = new ConsistBook(world);
    this.#client = client;
    this.#listener = listener;
  }

  get host(): Promise<Host> {
    return this.#client.host;
  }

  /** The service that the camera follows and commands go to. */
  get service(): string | undefined {
    return this.frame.value?.after.cab?.service;
  }

  /** The followed service's train at the latest tick. */
  get train(): TrainView | undefined {
    return this.frame.value?.after.trains.find(({ service }) => service === this.service);
  }

  /** What that train is made of. */
  get consist(): Consist | undefined {
    const { train } = this;
    return train && this.consists.get(train.consistKey);
  }

  /** Absent while the player is in a cab. */
  get pedestrian(): PedestrianView | undefined {
    return this.frame.value?.vicinity?.pedestrian;
  }

  /** Afresh, or from a file. Throws a `Failure` if that does not fit the world. */
  start(from: PlaySetup | Save | Replay, onFoot?: FootStart): Promise<void> {
    this.#client.forgetOwedTime();
    return this.#client.ask(async (host) => {
      const opened = "kind" in from ? await host.open(from) : await host.start(from, onFoot);
      if ("after" in opened) return opened;
      throw new Failure(
        (from as Save | Replay).kind === "save"
          ? t("That save cannot be used")
          : t("That replay cannot be used"),
        t("It is left as it is, because {reason}.", {
          reason: opened,
        }),
      );
    });
  }

  command(command: Command): void {
    void this.ask((host) => host.command(command));
  }

  /** Has the worker do something. It never rejects: a failure goes to the listener. */
  async ask(request: (host: Host) => Promise<Frame>): Promise<void> {
    await this.#client.ask(request).then(this.#listener.onAnswer, this.#listener.onFailure);
  }
}

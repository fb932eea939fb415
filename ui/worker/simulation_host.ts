import type { Triangles, Vector } from "../../geometry/mod.ts";
import type { Model, World } from "../../packs/mod.ts";
import type { Moment } from "../../render/mod.ts";
import {
  buildRailway,
  type Command,
  type DepartureBoard,
  hashState,
  Playback,
  type PlaySetup,
  type Provenance,
  type Railway,
  Recorder,
  RecordError,
  type Replay,
  type Report,
  reportOn,
  restoreKeyframe,
  type Save,
  saveOf,
  type SimEvent,
  type Snapshot,
  startPlay,
  takeSnapshot,
  viewDepartures,
  writeRecord,
} from "../../sim/mod.ts";
import { outlinesAround } from "./outlines_around.ts";
import { RetryPoint } from "./retry_point.ts";
import { splitElapsed } from "./split_elapsed.ts";
import { ticksToWait } from "./ticks_to_wait.ts";
import { Wrecks } from "./wrecks.ts";

/** The simulation at its last two ticks. */
export interface Frame {
  readonly before: Moment["before"];
  readonly after: Snapshot;
  /** How far real time has got from one towards the other. */
  readonly blend: number;
  readonly events: readonly SimEvent[];
  readonly departures: readonly DepartureBoard[];
  /** What the player should be told of a save or a replay. */
  readonly notices: readonly string[];
  /** The times that a replay runs between, while one is being watched. */
  readonly playback?: { readonly fromS: number; readonly toS: number };
  readonly hash: string;
  /** The mean time that a tick has lately taken. */
  readonly tickMs: number;
}

/** The browser's clock is too coarse for one tick, so ticks are timed in batches of this many. */
const TICKS_TIMED_TOGETHER = 100;
/** Skipping a wait gives up after this many goes. */
const MOST_WAITS = 600;

/** What the worker does for the page. It has no clock of its own: the page tells it how much time has passed. */
export class SimulationHost {
  readonly #railway: Railway;
  readonly #wrecks: Wrecks;
  #session: Recorder | Playback | undefined;
  #retry = new RetryPoint();
  #before: Snapshot | undefined;
  #blend = 0;
  #eye: Vector | undefined;
  #notices: string[] = [];
  #timing = { ticks: 0, totalMs: 0, meanMs: 0 };

  constructor(world: World) {
    this.#railway = buildRailway(world).railway;
    this.#wrecks = new Wrecks(world);
  }

  start(setup: PlaySetup): Promise<Frame> {
    return this.#begin(new Recorder(startPlay(this.#railway, setup)));
  }

  /** Goes on from a save, or starts a replay. Gives the reason instead if it does not fit. */
  async open(record: Save | Replay): Promise<Frame | string> {
    try {
      if (record.kind === "replay") return await this.#begin(new Playback(this.#railway, record));
      const { setup, fingerprint, keyframe, gone } = record;
      const { simulation, notices } = restoreKeyframe(
        this.#railway,
        setup,
        fingerprint,
        keyframe,
        gone,
      );
      this.#notices.push(...notices);
      return await this.#begin(new Recorder(simulation));
    } catch (error) {
      if (error instanceof RecordError) return error.message;
      throw error;
    }
  }

  command(command: Command): Promise<Frame> {
    Wrecks.prepare();
    this.#session!.command(command);
    return this.#run(0);
  }

  /** Trains far from `eye` come without their cars. */
  elapse(elapsedMs: number, eye?: Vector): Promise<Frame> {
    const { ticks, blend } = splitElapsed(this.#blend, elapsedMs);
    [this.#blend, this.#eye] = [blend, eye];
    return this.#run(ticks);
  }

  step(ticks: number): Promise<Frame> {
    this.#eye = undefined;
    return this.#run(ticks);
  }

  seek(timeS: number): Promise<Frame> {
    if (this.#session instanceof Playback) this.#session.seek(timeS);
    return this.#cut();
  }

  /** Back to just before the train last left a station. */
  retry(): Promise<Frame> {
    if (this.#session instanceof Recorder) this.#retry.rewind(this.#session);
    return this.#cut();
  }

  /** Runs on until the standing train may go. */
  skipWait(): Promise<Frame> {
    for (let wait = 0; wait < MOST_WAITS; wait++) {
      const ticks = ticksToWait(takeSnapshot(this.#session!.simulation, this.#eye));
      if (ticks === 0) break;
      this.#advance(ticks);
    }
    this.#before = undefined;
    return this.#run(0);
  }

  /** The text of a file. */
  write(kind: "save" | "replay", provenance: Provenance): string {
    const session = this.#session!;
    const isReplay = kind === "replay" && session instanceof Recorder;
    return writeRecord(
      isReplay ? session.replay(provenance) : saveOf(session.simulation, provenance),
    );
  }

  report(): Report | undefined {
    return reportOn(this.#session!.simulation);
  }

  outlines(
    origin: Vector,
    vehicleColliders: readonly Model[],
    meshes: ReadonlyMap<string, Triangles>,
  ): ReturnType<typeof outlinesAround> {
    return outlinesAround(this.#railway.world, origin, vehicleColliders, meshes);
  }

  #begin(session: Recorder | Playback): Promise<Frame> {
    this.#session = session;
    this.#retry = new RetryPoint();
    if (session instanceof Recorder) this.#retry.watch(session);
    return this.#cut();
  }

  /** A frame that has nothing to do with the last. */
  #cut(): Promise<Frame> {
    this.#wrecks.clear();
    [this.#before, this.#blend, this.#eye] = [undefined, 0, undefined];
    return this.#run(0);
  }

  async #run(ticks: number): Promise<Frame> {
    const session = this.#session!;
    if (ticks > 0) {
      this.#advance(ticks - 1);
      this.#before = takeSnapshot(session.simulation, this.#eye);
      this.#advance(1);
    }
    const { simulation } = session;
    const after = takeSnapshot(simulation, this.#eye);
    const before = this.#before ??= after;
    const isWatched = session instanceof Playback;
    const rest = {
      blend: this.#blend,
      events: simulation.events.splice(0),
      departures: viewDepartures(simulation, this.#eye),
      notices: [...this.#notices.splice(0), ...isWatched ? session.notices : []],
      playback: isWatched ? { fromS: session.fromS, toS: session.toS } : undefined,
      hash: hashState(simulation.state),
      tickMs: this.#timing.meanMs,
    };
    if (isWatched) session.notices.clear();
    await this.#wrecks.take(after);
    const trains = this.#wrecks.show(before).trains.filter(({ cars }) => cars.length > 0)
      .map(({ service, turned, cars }) => ({ service, turned, cars }));
    return { before: { timeS: before.timeS, trains }, after: this.#wrecks.show(after), ...rest };
  }

  #advance(ticks: number): void {
    const session = this.#session!;
    const [startMs, lastTick] = [performance.now(), session.simulation.state.tick + ticks];
    while (session.simulation.state.tick < lastTick && session.advance(lastTick)) {
      if (session instanceof Recorder) this.#retry.watch(session);
    }
    // With nothing left to run the clock still goes, for a wreck to settle by.
    if (session instanceof Recorder) session.simulation.state.tick = lastTick;
    const timing = this.#timing;
    timing.totalMs += performance.now() - startMs;
    timing.ticks += ticks;
    if (timing.ticks >= TICKS_TIMED_TOGETHER) {
      this.#timing = { ticks: 0, totalMs: 0, meanMs: timing.totalMs / timing.ticks };
    }
  }
}

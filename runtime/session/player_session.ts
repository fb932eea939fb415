import type { Vector } from "../../geometry/mod.ts";
import {
  type Command,
  FarViews,
  hashState,
  isBusy,
  Phantoms,
  type PlayerId,
  playerOf,
  reportOn,
  type SavedVicinity,
  type ScoreReport,
  type Snapshot,
  takeSnapshot,
  TICK_S,
  viewDepartures,
} from "../../sim/mod.ts";
import type { Vicinity } from "../../sim/physics/mod.ts";
import { LiveRuntime } from "../live_runtime.ts";
import { Playback } from "../playback.ts";
import type { Provenance } from "../records/pack_needs.ts";
import type { Replay, Save } from "../records/record.ts";
import type { Runtime } from "../runtime.ts";
import { saveOf } from "../save_of.ts";
import type { Frame } from "./frame.ts";
import type { FootStart, LocalPhysics, Viewpoint } from "./local_physics.ts";
import { RetryPoint } from "./retry_point.ts";
import { splitElapsed } from "./split_elapsed.ts";
import { TickTimer } from "./tick_timer.ts";
import { ticksToWait } from "./ticks_to_wait.ts";
import { type HistoryView, VariableHistory } from "./variable_history.ts";
import { Wrecks } from "./wrecks.ts";

/** Skipping a wait gives up after this many goes. */
const MOST_WAITS = 600;
/** Those that change what is far away. */
const MAP_COMMANDS: ReadonlySet<Command["control"]> = new Set(["switch", "route", "take-over"]);

/**
 * One player's time in a running world: it turns real time into ticks, keeps what is near them in
 * step, and gives `Frame`s. It is told how much time has passed. It takes the runtime's events
 * and moves its time on, so a runtime has one at most; other players only `submit`.
 */
export class PlayerSession {
  readonly runtime: Runtime;
  readonly #player: PlayerId;
  readonly #physics: LocalPhysics;
  readonly #wrecks: Wrecks;
  readonly #phantoms = new Phantoms();
  readonly #far = new FarViews();
  readonly #retry = new RetryPoint();
  readonly #timer = new TickTimer();
  #history: VariableHistory | undefined;
  #before: Snapshot | undefined;
  #blend = 0;
  #eye: Vector | undefined;

  /** A live runtime must be recording. `physics` and `wrecks` outlive a session, as they are slow to make. */
  constructor(runtime: Runtime, player: PlayerId, physics: LocalPhysics, wrecks: Wrecks) {
    this.runtime = runtime;
    this.#player = player;
    this.#physics = physics;
    this.#wrecks = wrecks;
  }

  /** The first frame: in the cab, or on foot as `saved` or `onFoot` has it, for which the physics must be open. */
  begin(saved?: SavedVicinity, onFoot?: FootStart): Promise<Frame> {
    if (this.runtime instanceof LiveRuntime) this.#retry.watch(this.runtime, this.#player);
    return this.#cut(saved, onFoot);
  }

  command(command: Command): Promise<Frame> {
    Wrecks.prepare();
    this.runtime.submit(this.#player, command);
    if (MAP_COMMANDS.has(command.control)) this.#far.forget();
    const player = playerOf(this.runtime.simulation, this.#player);
    const isTaken = command.control === "take-over" && player?.isInCharge &&
      player.service === command.value;
    if (isTaken) this.#physics.vicinity?.player.sit();
    return this.#run(0);
  }

  /** Uses what is on offer to the player on foot, or has them leave the cab. */
  async use(): Promise<Frame> {
    if (this.runtime instanceof LiveRuntime) {
      (await this.#openVicinity()).player.use();
      this.#physics.pass(this.runtime);
    }
    return await this.#run(0);
  }

  /** Trains far from the eye come without their cars. */
  elapse(elapsedMs: number, viewpoint: Viewpoint): Promise<Frame> {
    const was = this.#blend;
    const { ticks, blend } = splitElapsed(was, elapsedMs);
    this.#blend = blend;
    this.#eye = viewpoint.eye;
    this.#physics.viewpoint = viewpoint;
    return this.#run(ticks, blend - was);
  }

  async step(ticks: number, viewpoint: Viewpoint): Promise<Frame> {
    this.#eye = isBusy(this.runtime.simulation) ? viewpoint.eye : undefined;
    this.#physics.viewpoint = viewpoint;
    const frame = await this.#run(ticks);
    return { ...frame, hash: frame.hash ?? hashState(this.runtime.simulation.state) };
  }

  seek(timeS: number): Promise<Frame> {
    if (this.runtime instanceof Playback) this.runtime.seek(timeS);
    return this.#cut();
  }

  /** Back to just before the train last left a station. */
  retry(): Promise<Frame> {
    if (this.runtime instanceof LiveRuntime) this.#retry.rewind(this.runtime);
    return this.#cut();
  }

  /** Runs on until the standing train may go. */
  skipWait(): Promise<Frame> {
    for (let wait = 0; wait < MOST_WAITS; wait++) {
      const ticks = ticksToWait(this.#snapshot());
      if (ticks === 0) break;
      this.#advance(ticks);
    }
    this.#before = undefined;
    this.#physics.vicinity?.crowd.clear();
    return this.#run(0);
  }

  /** While a replay is being watched, either kind is a save of its present moment. */
  record(kind: "save" | "replay", provenance: Provenance): Save | Replay {
    const live = this.runtime instanceof LiveRuntime ? this.runtime : undefined;
    if (kind === "replay" && live) return live.replay(provenance);
    return {
      ...saveOf(this.runtime.simulation, provenance),
      vicinity: this.#physics.vicinity?.saved,
      playedFromS: live?.fromS,
    };
  }

  report(): ScoreReport | undefined {
    return reportOn(this.runtime.simulation, this.#player);
  }

  /** Variables are recorded from when this is first asked for. */
  history(plotted: readonly string[]): HistoryView {
    this.#history ??= new VariableHistory(this.#player);
    this.#history.record(this.runtime.simulation);
    return this.#history.view(plotted);
  }

  #snapshot(eye = this.#eye): Snapshot {
    return takeSnapshot(this.runtime.simulation, this.#player, eye, this.#phantoms, this.#far);
  }

  async #openVicinity(start?: Pick<FootStart, "marker">): Promise<Vicinity> {
    const isNew = !this.#physics.vicinity;
    const vicinity = await this.#physics.open();
    await this.#physics.expectAt(this.#snapshot(), undefined, start);
    if (isNew) vicinity.restore(takeSnapshot(this.runtime.simulation, this.#player));
    return vicinity;
  }

  /** Follows a script that sends the player to a marker of this world. */
  async #travel(): Promise<void> {
    const { runtime } = this;
    const cue = runtime.simulation.cues.findLast((each) =>
      each.kind === "go" && each.pack === null
    );
    if (cue?.kind !== "go" || runtime instanceof Playback) return;
    await this.#openVicinity(cue);
    this.#physics.goTo(runtime, cue.marker);
  }

  /** A frame that has nothing to do with the last. */
  async #cut(saved?: SavedVicinity, onFoot?: FootStart): Promise<Frame> {
    const physics = this.#physics;
    this.#wrecks.clear();
    this.#phantoms.clear();
    this.#far.forget();
    this.#before = undefined;
    this.#blend = 0;
    this.#eye = undefined;
    physics.viewpoint = {};
    const loading = physics.expectAt(this.#snapshot(), saved, onFoot);
    if (loading) await loading;
    physics.vicinity?.restore(this.#snapshot(), saved);
    if (onFoot) physics.startOnFoot(this.runtime, onFoot);
    return await this.#run(0);
  }

  /** What is near the player is stepped to the moment that is drawn, which is `partTicks` further on. */
  async #run(allTicks: number, partTicks = 0): Promise<Frame> {
    const { runtime } = this;
    const physics = this.#physics;
    const ticks = physics.runAlong(
      runtime,
      allTicks,
      (part) => this.#advance(part),
      (eye) => this.#snapshot(eye),
    );
    if (ticks > 0) {
      this.#advance(ticks - 1);
      this.#before = this.#snapshot();
      this.#advance(1);
    }
    if (runtime.simulation.cues.length > 0) await this.#travel();
    let after = this.#snapshot();
    const loading = physics.vicinity && physics.expectAt(after);
    if (loading) after = await loading.then(() => this.#snapshot());
    if (physics.step(runtime, after, Math.max(0, ticks + partTicks) * TICK_S)) {
      after = this.#snapshot();
      physics.step(runtime, after, 0);
    }
    return await this.#frame(this.#before ??= after, after);
  }

  async #frame(before: Snapshot, after: Snapshot): Promise<Frame> {
    const { runtime } = this;
    const { simulation } = runtime;
    const isLarge = isBusy(simulation);
    const rest = {
      blend: this.#blend,
      events: simulation.events.splice(0),
      cues: simulation.cues.splice(0),
      departures: viewDepartures(
        simulation,
        this.#eye ?? (isLarge ? this.#physics.eyeFor(after) : undefined),
      ),
      notices: [...runtime.notices],
      playback: runtime instanceof Playback
        ? { fromS: runtime.fromS, toS: runtime.toS }
        : undefined,
      vicinity: this.#physics.view(runtime, after, this.#blend),
      walkNotices: this.#physics.vicinity?.player.notices.splice(0) ?? [],
      hash: isLarge ? undefined : hashState(simulation.state),
      tickMs: this.#timer.meanMs,
    };
    runtime.notices.clear();
    await this.#wrecks.take(after);
    const earlier = [...this.#wrecks.show(before).trains, ...before.phantoms ?? []];
    const trains = earlier.filter(({ cars }) => cars.length > 0)
      .map(({ carIds, turned, cars }) => ({ carIds, turned, cars }));
    return { before: { timeS: before.timeS, trains }, after: this.#wrecks.show(after), ...rest };
  }

  #advance(ticks: number): void {
    const { runtime } = this;
    const lastTick = runtime.simulation.state.tick + ticks;
    this.#timer.time(ticks, () => {
      while (runtime.simulation.state.tick < lastTick && runtime.advance(lastTick)) {
        this.#history?.record(runtime.simulation);
        if (runtime instanceof LiveRuntime) this.#retry.watch(runtime, this.#player);
      }
    });
    // With nothing left to run the clock still goes, for a wreck to settle by.
    if (runtime instanceof LiveRuntime) runtime.simulation.state.tick = lastTick;
  }
}

import type { Vector } from "../../geometry/mod.ts";
import {
  type ColliderSources,
  type Intent,
  type PlayerId,
  type Railway,
  type SavedVicinity,
  type Snapshot,
  takeSnapshot,
  TICK_S,
  triggersAround,
  type VicinityView,
} from "../../sim/mod.ts";
import type { Vicinity } from "../../sim/physics/mod.ts";
import { LiveRuntime } from "../live_runtime.ts";
import { Playback } from "../playback.ts";
import type { Runtime } from "../runtime.ts";
import { loadPhysics } from "./load_physics.ts";

/** Where the player looks from, and what their hands are doing. With no `eye` they go with their train. */
export interface Viewpoint {
  readonly eye?: Vector;
  readonly intent?: Intent;
}

/** How a game starts on foot: at the pack's `<player>`, or on the platform where its train is. */
export interface FootStart {
  readonly at: "player" | "platform";
  /** A train that no other follows waits for the player. */
  readonly mayWait: boolean;
  /** The name of a marker to stand at instead. */
  readonly marker?: string;
}

/** The railway runs at most this many ticks between steps of what is near: of people on foot and loose things, and of figures. */
const LIVELY_TICKS = 5;
const CALM_TICKS = 25;
/** Of a longer run with nothing lively, only this last part is pictured. */
const PICTURED_TICKS = 1000;

/** Keeps a `Vicinity` in step with the railway. Rapier is fetched only once something needs it. */
export class LocalPhysics {
  vicinity: Vicinity | undefined;
  viewpoint: Viewpoint = {};
  readonly #railway: Railway;
  readonly #player: PlayerId;
  readonly #colliderSources: () => ColliderSources;
  #opening: Promise<Vicinity> | undefined;
  #lastEye: Vector = [0, 0, 0];

  /** `colliderSources` is asked for only if Rapier is needed. */
  constructor(railway: Railway, player: PlayerId, colliderSources: () => ColliderSources) {
    this.#railway = railway;
    this.#player = player;
    this.#colliderSources = colliderSources;
  }

  /** Whether the world has anything to show close up, even from the cab. */
  get isWanted(): boolean {
    const { platforms, world } = this.#railway;
    return platforms !== undefined || world.entities.some(({ type }) => type === "dynamic");
  }

  async open(): Promise<Vicinity> {
    this.#opening ??= loadPhysics().then(({ Vicinity }) =>
      Vicinity.open(this.#railway, this.#colliderSources())
    );
    return this.vicinity = await this.#opening;
  }

  /** Surveys what is round the player's train, so that a start there finds it done. */
  async expect(snapshot: Snapshot): Promise<void> {
    const vicinity = await this.open();
    await vicinity.expect([this.eyeFor(snapshot)]);
    vicinity.restore(snapshot);
    vicinity.step(snapshot, 0, this.eyeFor(snapshot), undefined);
    vicinity.player.commands.length = vicinity.player.notices.length = 0;
  }

  /** As `Vicinity.expect`, for wherever a player may be about to stand. */
  expectAt(
    snapshot: Snapshot,
    saved?: SavedVicinity,
    onFoot?: Pick<FootStart, "marker">,
  ): Promise<void> | undefined {
    const { player, entities } = this.#railway.world;
    const start = onFoot?.marker === undefined
      ? onFoot && player
      : entities.find(({ name }) => name === onFoot.marker);
    const stood = saved?.pedestrian?.car === undefined ? saved?.pedestrian?.point : undefined;
    const points = [this.eyeFor(snapshot), start?.transform.origin, stood];
    return this.vicinity?.expect(points.filter((point) => point !== undefined));
  }

  eyeFor({ trains, cab }: Snapshot): Vector {
    const own = trains.find(({ service }) => service === cab?.service);
    const { eye, intent } = this.viewpoint;
    const walker = intent ? this.vicinity?.player.position : undefined;
    return this.#lastEye = walker ?? eye ?? own?.position ?? this.#lastEye;
  }

  /** The train is left to the automatic driver, unless it is to wait with its doors open. */
  startOnFoot(runtime: Runtime, { at, mayWait, marker }: FootStart): void {
    if (marker !== undefined) return this.goTo(runtime, marker);
    const { cab, trains } = takeSnapshot(runtime.simulation, this.#player);
    const { plans } = this.#railway;
    const own = plans.find(({ service }) => service.name === cab?.service);
    const isLast = plans.every(({ service }) =>
      service.departS <= (own?.service.departS ?? Infinity)
    );
    const isKept = cab !== undefined && (cab.isFreeDrive || (mayWait && isLast));
    const train = trains.find(({ service }) => service === cab?.service);
    this.vicinity!.player.startOnFoot(at === "platform" ? train?.position : undefined, isKept);
    if (cab && !isKept) runtime.submit(this.#player, { control: "ride", value: cab.service });
    if (!isKept) return;
    runtime.submit(this.#player, { control: "master", value: -1 });
    const { kind, platform = "none" } = cab.doors ?? {};
    if (platform === "none" || kind === "open" || kind === "opening") return;
    runtime.submit(this.#player, { control: "doors", value: platform === "left" ? -1 : 1 });
  }

  /** Puts the player on foot at a marker. Their train goes on without them. */
  goTo(runtime: Runtime, marker: string): void {
    const { cab, scripting } = takeSnapshot(runtime.simulation, this.#player);
    const { entities } = this.#railway.world;
    const index = entities.findIndex(({ name }) => name === marker);
    if (index < 0) return;
    if (cab && !this.vicinity!.player.isOnFoot) {
      runtime.submit(
        this.#player,
        cab.isFreeDrive
          ? { control: "master", value: -1 }
          : { control: "ride", value: cab.service },
      );
    }
    this.vicinity!.player.standAt((scripting?.actors.get(index) ?? entities[index]!).transform);
  }

  /** Runs the railway on by `advance`, a little at a time, and gives how many of `ticks` are left for the caller. */
  runAlong(
    runtime: Runtime,
    ticks: number,
    advance: (ticks: number) => void,
    snapshotFrom: (eye: Vector) => Snapshot,
  ): number {
    const { vicinity } = this;
    while (vicinity) {
      const isSkipped = !vicinity.isLively && ticks > PICTURED_TICKS + CALM_TICKS;
      const part = isSkipped
        ? ticks - PICTURED_TICKS
        : vicinity.isLively
        ? LIVELY_TICKS
        : CALM_TICKS;
      if (ticks <= part) break;
      advance(part);
      ticks -= part;
      if (isSkipped) vicinity.crowd.clear();
      this.step(
        runtime,
        snapshotFrom(vicinity.player.position ?? this.#lastEye),
        isSkipped ? 0 : part * TICK_S,
      );
    }
    return ticks;
  }

  /** Gives whether the railway was given any command. */
  step(runtime: Runtime, snapshot: Snapshot, elapsedS: number): boolean {
    this.vicinity?.step(snapshot, elapsedS, this.eyeFor(snapshot), this.viewpoint.intent);
    if (this.vicinity && runtime instanceof LiveRuntime) {
      const { vicinity, viewpoint: { intent } } = this;
      const { tick } = runtime.simulation.state;
      runtime.trail?.note(tick, vicinity.player.isOnFoot, () => vicinity.movers, intent?.pitchRad);
    }
    return this.pass(runtime);
  }

  /** In a replay, the player and what they moved are where they were recorded, `blend` of a tick on. */
  view(runtime: Runtime, snapshot: Snapshot, blend: number): VicinityView | undefined {
    const view = this.vicinity?.view(this.eyeFor(snapshot));
    if (!(runtime instanceof Playback) || runtime.trail.isEmpty) return view;
    const { pedestrian, things } = runtime.trail.at(runtime.simulation.state.tick + blend);
    const recorded = new Set(things.map(({ index }) => index));
    const others = view?.things.filter(({ index }) => !recorded.has(index)) ?? [];
    return { figureBatches: [], colliders: 0, ...view, pedestrian, things: [...others, ...things] };
  }

  /** Hands the railway what has been decided for it. */
  pass(runtime: Runtime): boolean {
    const commands = this.vicinity?.player.commands.splice(0) ?? [];
    const { simulation } = runtime;
    if (simulation.state.scripting) {
      const feet = this.vicinity?.player.position;
      const value = feet ? triggersAround(simulation, feet) : null;
      if (
        JSON.stringify(value) !==
          JSON.stringify(simulation.state.scripting.onFoot[this.#player] ?? null)
      ) {
        commands.push({ control: "on-foot", value });
      }
    }
    for (const command of commands) runtime.submit(this.#player, command);
    return commands.length > 0;
  }
}

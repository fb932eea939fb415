import {
  clamp,
  frameFacing,
  IDENTITY,
  normalise,
  scale,
  subtract,
  type Vector,
} from "../../../geometry/mod.ts";
import type { ControlHotspot, DrawStats, Variables } from "../../../render/mod.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { SoundStats } from "../sound/world_audio.ts";
import type { Shell } from "./shell.ts";

export interface PageState {
  readonly screen: "loading" | "menu" | "playing" | "benchmark" | "failed";
  readonly paused: boolean;
  readonly pack?: string;
  readonly service?: string;
  /** Seconds since the midnight before the service's day. */
  readonly t?: number;
  readonly hash?: string;
  readonly camera?: string;
  /** Where the player sees from, and which way. */
  readonly player: { readonly position: Vector; readonly facing: Vector };
  readonly train?: { readonly distance: number; readonly speed: number; readonly master?: number };
}

/** `window.thirdrail`, for tests and tools. */
export interface PageApi {
  /** Resolves once the screen last asked for is up: the menu, or the cab. */
  readonly ready: Promise<void>;
  advance(seconds: number): Promise<void>;
  /** As `advance`, until the train has run this far or stands at its last call. */
  runTo(distanceM: number): Promise<void>;
  /** Stops real time, or starts it again. While it is stopped, nothing is drawn unless asked for. */
  hold(isHeld?: boolean): void;
  /** Puts the free camera at one point of the world, facing another. */
  lookFrom(position: Vector, target: Vector): Promise<void>;
  /** Draws the same moment as the next frame of a drive, that long after the last. */
  draw(elapsedS: number): void;
  /** Draws the same moment afresh, as the first frame after a cut. */
  redraw(): void;
  /** Where each of the cab's controls was in the last picture, in CSS pixels. */
  controls(): ControlHotspot[];
  variables(): Variables;
  stats(): DrawStats & { readonly cabMs: number };
  sound(): SoundStats | undefined;
  state(): PageState;
}

const NOTHING_DRAWN: DrawStats = {
  drawCalls: 0,
  triangles: 0,
  geometries: 0,
  textures: 0,
  chunks: 0,
  meshes: 0,
  batchBytes: 0,
  batchBudgetBytes: 0,
  pictures: 0,
  pictureBytes: 0,
  pictureBudgetBytes: 0,
  shaders: 0,
  figures: 0,
  figuresMs: 0,
};

/** Preact brings the page up to date a moment after a signal changes. */
function pageUpdated(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** What only the program knows. */
interface Program {
  screen(): PageState["screen"];
  pack(): string | undefined;
  /** Resolves once the screen last asked for is up. */
  settled(): Promise<void>;
  /** What `thirdrail.ready` waits for, if that is more. */
  ready?(): Promise<void>;
}

type PageParts = Pick<Shell, "mount" | "dialogs">;

const LONGEST_RUN_S = 3600;

function stateOf({ mount, dialogs }: PageParts, program: Program): PageState {
  const { simulation, camera } = mount.live.value ?? {};
  const frame = simulation?.frame.value;
  const train = simulation?.train;
  const { origin, z } = camera?.rig.frame ?? IDENTITY;
  return {
    screen: program.screen(),
    paused: dialogs.top !== undefined,
    pack: program.pack(),
    service: simulation?.service,
    t: frame?.after.timeS,
    hash: frame?.hash,
    camera: camera?.mode.value,
    player: { position: origin, facing: scale(z, -1) },
    train: train &&
      { distance: train.distanceM, speed: train.speedMps, master: frame?.after.cab?.master },
  };
}

async function runTo({ simulation, stepper }: LiveWorld, distanceM: number): Promise<void> {
  const giveUpS = (simulation.frame.value?.after.timeS ?? 0) + LONGEST_RUN_S;
  for (let { train } = simulation; train && train.distanceM < distanceM; { train } = simulation) {
    const { cab, timeS } = simulation.frame.value!.after;
    if (cab?.finished || train.wreck || timeS > giveUpS) break;
    await stepper.simulate(clamp((distanceM - train.distanceM) / (train.speedMps + 8), 0.05, 5));
  }
  await stepper.advance(0);
}

function statsOf(live: LiveWorld | undefined): ReturnType<PageApi["stats"]> {
  if (!live) return { ...NOTHING_DRAWN, cabMs: 0 };
  const { view } = live.viewport;
  return { ...view.stats, cabMs: live.cab.spentMs + view.cabMs };
}

export function installPageApi(parts: PageParts, program: Program): void {
  const { live } = parts.mount;
  const { settled, ready = settled } = program;
  const thirdrail: PageApi = {
    get ready(): Promise<void> {
      const updated = ready().then(pageUpdated);
      updated.catch(() => {});
      return updated;
    },
    async advance(seconds: number): Promise<void> {
      if (!(seconds >= 0 && seconds < Infinity)) {
        throw new RangeError(`Expected seconds of 0 or more, found ${seconds}`);
      }
      await settled();
      await live.value?.stepper.advance(seconds);
      await pageUpdated();
    },
    async runTo(distanceM: number): Promise<void> {
      await settled();
      if (live.value) await runTo(live.value, distanceM);
      await pageUpdated();
    },
    hold(isHeld = true): void {
      if (live.value) live.value.loop.isHeld = isHeld;
    },
    async lookFrom(position: Vector, target: Vector): Promise<void> {
      await settled();
      live.value?.camera.placeAt(frameFacing(position, normalise(subtract(target, position)), 0));
      await live.value?.stepper.advance(0);
    },
    draw: (elapsedS) => live.value?.renderer.draw(elapsedS),
    redraw(): void {
      live.value?.viewport.view.cut();
      live.value?.renderer.draw();
    },
    controls: () => live.value?.cab.controlsIn(live.value.viewport.view) ?? [],
    variables: () => live.value?.cab.variables.values ?? {},
    stats: () => statsOf(live.value),
    sound: () => live.value?.audio.stats,
    state: () => stateOf(parts, program),
  };
  Object.assign(globalThis, { thirdrail });
}

import { computed, effect } from "@preact/signals";
import { english } from "../../../packs/mod.ts";
import { startingView, type WorldView } from "../../../render/mod.ts";
import { Places } from "../../../sim/mod.ts";
import { CabDisplay } from "../cab/cab_display.ts";
import type { HudContext } from "../cab/read_variables.ts";
import { syncVigilance } from "../cab/sync_vigilance.ts";
import { type AudioMode, WorldAudio } from "../sound/world_audio.ts";
import { AdaptiveQuality } from "./adaptive_quality.ts";
import { DebugDrawing } from "./debug_drawing.ts";
import { FrameLoop } from "./frame_loop.ts";
import { FrameRenderer, type PictureOptions } from "./frame_renderer.ts";
import { FrameStepper } from "./frame_stepper.ts";
import { LiveSimulation } from "./live_simulation.ts";
import type { WorldResources } from "./world_resources.ts";
import { openView } from "./open_view.ts";
import { PlayerCamera } from "./player_camera.ts";
import type { SimulationClient } from "./simulation_client.ts";
import { Viewport } from "./viewport.ts";

/** What a live world asks of the page that it is on. */
export interface LiveWorldOptions extends HudContext, PictureOptions {
  audioMode(): AudioMode;
  onFailure(error: unknown): void;
}

/** A world that is running on the page, as the parts that simulate it, draw it and sound it. */
export interface LiveWorld extends WorldResources {
  readonly simulation: LiveSimulation;
  readonly camera: PlayerCamera;
  readonly viewport: Viewport;
  readonly renderer: FrameRenderer;
  readonly stepper: FrameStepper;
  readonly loop: FrameLoop;
  readonly quality: AdaptiveQuality;
  readonly cab: CabDisplay;
  readonly audio: WorldAudio;
  readonly debug: DebugDrawing;
  /** Its view goes too, unless `heir` has that. */
  dispose(heir?: LiveWorld): void;
}

/** Makes the parts and connects them. It is held, and has no frame until `beginRun`. */
export function createLiveWorld(
  resources: WorldResources,
  client: SimulationClient,
  view: WorldView,
  options: LiveWorldOptions,
): LiveWorld {
  const { world, layout, documents, panelImages, assets } = resources;
  const { settings, audioMode, onFailure } = options;
  const lifetime = new AbortController();

  const simulation = new LiveSimulation(world, client, {
    onAnswer: (): void => void (loop.isHeld && renderer.draw()),
    onFailure,
  });
  const camera = new PlayerCamera(startingView(world), simulation);
  const viewport = new Viewport(view, {
    async openView(tier): Promise<WorldView> {
      const opened = await openView(resources, { quality: tier, onFailure });
      client.followView(opened);
      return opened;
    },
    eye: () => camera.rig.frame.origin,
    draw: (): void => renderer.draw(),
    onFailure,
  }, lifetime.signal);
  const quality = new AdaptiveQuality(options, resources.graphics.isSoftware);
  const loop = new FrameLoop({
    canRun: () => !viewport.isLost.value,
    run(elapsedMs): void {
      quality.addFrame(viewport.view, elapsedMs, !simulation.train?.speedMps);
      stepper.runFrame(elapsedMs)?.catch(onFailure);
    },
    onFailure,
  }, lifetime.signal);
  const consist = computed(() => simulation.consist);
  const cab = new CabDisplay({ world, documents, panelImages, consist, context: options });
  const audio = new WorldAudio(
    { world, access: assets, settings, mode: audioMode, variables: () => cab.variables.values },
    lifetime.signal,
  );
  const debug = new DebugDrawing(client, layout, onFailure);
  const places = new Places({ ...layout, world });
  const renderer = new FrameRenderer(
    { world, places, simulation, camera, viewport, loop, quality, debug, cab, audio },
    options,
  );
  const stepper = new FrameStepper({ client, simulation, camera, viewport, renderer, debug });

  client.onFrame = (frame) => {
    cab.timed(() => {
      for (const cue of frame.cues) {
        if (cue.kind === "print") console.info(english(cue.message));
        else if ("message" in cue) assets.warn(cue.message);
      }
      audio.followScripts(frame);
      simulation.frame.value = frame;
    });
    camera.followPlayer();
  };
  const subscriptions = [
    effect(() => simulation.frame.value && cab.update(simulation.frame.value)),
    syncVigilance(
      simulation.frame,
      () => settings().vigilance,
      (command) => client.ask((host) => host.command(command)).catch(onFailure),
    ),
    options.sizePx.subscribe(() => renderer.draw()),
  ];

  return {
    ...resources,
    simulation,
    camera,
    viewport,
    renderer,
    stepper,
    loop,
    quality,
    cab,
    audio,
    debug,
    dispose(heir): void {
      for (const unsubscribe of subscriptions) unsubscribe();
      lifetime.abort();
      client.dispose();
      if (heir?.viewport.view !== viewport.view) viewport.view.dispose();
    },
  };
}

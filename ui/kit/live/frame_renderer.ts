import { type ReadonlySignal, untracked } from "@preact/signals";
import type { Point } from "../../../geometry/mod.ts";
import { PLACE_VARIABLES, type World } from "../../../packs/mod.ts";
import { CouplingEaser, type FrameData, type Variables } from "../../../render/mod.ts";
import type { Places } from "../../../sim/mod.ts";
import type { CabDisplay } from "../cab/cab_display.ts";
import type { Settings } from "../settings/settings.ts";
import type { WorldAudio } from "../sound/world_audio.ts";
import type { AdaptiveQuality, QualityOptions } from "./adaptive_quality.ts";
import { composeFrameData, type PhotoShot } from "./compose_frame_data.ts";
import type { DebugDrawing } from "./debug_drawing.ts";
import type { FrameLoop } from "./frame_loop.ts";
import type { LiveSimulation } from "./live_simulation.ts";
import type { PlayerCamera } from "./player_camera.ts";
import type { Viewport } from "./viewport.ts";

export interface PictureOptions extends QualityOptions {
  readonly sizePx: ReadonlySignal<Point>;
  settings(): Settings;
}

interface Parts {
  readonly world: World;
  readonly places: Places;
  readonly simulation: Pick<LiveSimulation, "frame" | "consists">;
  readonly camera: Pick<PlayerCamera, "rig">;
  readonly viewport: Viewport;
  readonly loop: Pick<FrameLoop, "isHeld">;
  readonly quality: Pick<AdaptiveQuality, "stepFor">;
  readonly debug: DebugDrawing;
  readonly cab: CabDisplay;
  readonly audio: Pick<WorldAudio, "update" | "loudness">;
}

/** Turns the latest frame into a picture, and has the sound and the cab's screens keep up with that. */
export class FrameRenderer {
  /** For editing: see `ShotInputs`. */
  isAsWritten = false;
  photo: PhotoShot | undefined;
  readonly #parts: Parts;
  readonly #options: PictureOptions;
  readonly #easer = new CouplingEaser();
  #drawn: FrameData | undefined;

  constructor(parts: Parts, options: PictureOptions) {
    this.#parts = parts;
    this.#options = options;
  }

  /** What the last picture was drawn from. */
  get drawn(): FrameData | undefined {
    return this.#drawn;
  }

  /** While the loop is held, it draws again once all that was still being built has come. */
  draw(elapsedS = 0): void {
    const { simulation, camera, viewport, loop, cab, audio } = this.#parts;
    const frame = simulation.frame.peek();
    if (!frame) return;
    const { scripting } = frame.after;
    const frameData = this.#frameData(elapsedS);
    if (elapsedS > 0) {
      audio.update(frameData, frame, scripting?.camera === undefined ? camera.rig.mode : "free");
    }
    viewport.view.draw(frameData);
    this.#drawn = frameData;
    cab.timed(() => {
      cab.panel.draw(frameData.isInCab ? camera.rig.framing : undefined, frameData);
      cab.place(viewport.view, scripting?.highlight);
    });
    if (!loop.isHeld) return;
    viewport.view.rest();
    viewport.drawWhenComplete(frameData.camera.origin);
  }

  /** Resolves once all the scenery that is seen from where the camera now is has been built and lit. */
  prepare(): Promise<void> {
    const { view } = this.#parts.viewport;
    const frameData = this.#frameData(0);
    view.expect(frameData);
    return view.complete(frameData.camera.origin);
  }

  /** What a part would read of its place, if it stood where the camera is. */
  variablesAtCamera(): Variables {
    if (!this.#drawn) return {};
    const { camera, readerAt } = this.#drawn;
    const read = readerAt({ point: camera.origin });
    return Object.fromEntries(Object.keys(PLACE_VARIABLES).map((name) => [name, read(name)]));
  }

  #frameData(elapsedS: number): FrameData {
    const { world, places, simulation, camera, viewport, cab, debug } = this.#parts;
    const frameData = composeFrameData(simulation.frame.peek()!, {
      world,
      places,
      elapsedS,
      rig: camera.rig,
      step: this.#parts.quality.stepFor(viewport.view),
      isAsWritten: this.isAsWritten,
      photo: this.photo,
      consists: simulation.consists,
      easer: this.#easer,
      cameraCollider: viewport.view.cameraCollider,
      settings: untracked(this.#options.settings),
      variables: cab.variables.values,
      sizePx: this.#options.sizePx.peek(),
    });
    return {
      ...frameData,
      loudness: this.#parts.audio.loudness,
      debug: debug.layers(frameData.signalling, frameData.camera.origin),
    };
  }
}

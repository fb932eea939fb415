import type { IUniform, Mesh, Texture } from "three";
import { distance, multiply, scale, type Transform, type Vector } from "../../geometry/mod.ts";
import type { VariableReader } from "../../packs/mod.ts";
import type { Pose } from "../animation/pose.ts";
import type { Rig } from "../animation/rig.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { ShownTrain } from "../inputs/shown_train.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { GlassPanes } from "./glass_panes.ts";
import { GlassWeather } from "./glass_weather.ts";

/** A car or a cab that has panes, as it is in this frame. */
export interface GlazedModel {
  readonly rig: Rig;
  /** It is the same from frame to frame, for as long as the model stays in view. */
  readonly pose: Pose;
  readonly frame: Transform;
  readonly train: ShownTrain;
  readonly isCab: boolean;
  readonly read: VariableReader;
}

/** From further off, a drop is less than a pixel. */
const PANE_SEEN_M = 7;
/** No vehicle's middle is further than this from a pane that is seen. */
const MODEL_SEEN_M = 22;

/** The weather on the glass near the eye. */
export class Glazing {
  /** Whether any pane that is drawn has water on it, which refracts the frame. */
  isWet = false;
  readonly #panes: GlassPanes;
  readonly #showsDirt: boolean;
  readonly #weathers = new WeakMap<Pose, { weather: GlassWeather; timeS: number }>();

  constructor(lighting: Lighting, noise: Texture, refractionMap: IUniform<Texture | null>) {
    this.#panes = new GlassPanes(lighting, noise, refractionMap);
    this.#showsDirt = !lighting.isLowQuality;
  }

  get mesh(): Mesh {
    return this.#panes.mesh;
  }

  /** Gives whether there is anything to draw. */
  update(models: readonly GlazedModel[], { camera, timeS }: FrameData, isCut: boolean): boolean {
    this.#panes.clear();
    this.isWet = false;
    for (const model of models) {
      if (distance(model.frame.origin, camera.origin) > MODEL_SEEN_M) continue;
      const weather = this.#weatherOf(model, timeS, isCut);
      if (weather.wetness > 0 || (model.isCab && this.#showsDirt)) {
        this.#add(model, weather, camera.origin);
      }
    }
    return this.#panes.count > 0;
  }

  dispose(): void {
    this.#panes.dispose();
  }

  #weatherOf({ rig, pose, read }: GlazedModel, timeS: number, isCut: boolean): GlassWeather {
    let kept = this.#weathers.get(pose);
    if (!kept || isCut || timeS < kept.timeS) {
      const weather = new GlassWeather(rig.panes.flatMap(({ glass }) => glass.wipers));
      this.#weathers.set(pose, kept = { weather, timeS: -Infinity });
    }
    kept.weather.advance(read, timeS - kept.timeS);
    kept.timeS = timeS;
    return kept.weather;
  }

  #add({ rig, pose, frame, train }: GlazedModel, weather: GlassWeather, eye: Vector): void {
    const wind = scale(train.cars[0]!.heading.z, train.view.speedMps < 0 ? -1 : 1);
    for (const { joint, glass, transform } of rig.panes) {
      const moved = (weather.wetness > 0 || glass.dirt > 0) && pose.transformOf(joint);
      if (!moved) continue;
      const placed = multiply(multiply(frame, moved), transform);
      if (distance(placed.origin, eye) > PANE_SEEN_M) continue;
      this.#panes.add({ glass, frame: placed, weather, wind }, eye);
      this.isWet ||= weather.wetness > 0;
    }
  }
}

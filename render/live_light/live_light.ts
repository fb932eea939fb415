/**
 * *Live light* is what is not baked into the light grid: shadows, beams, the light of vehicles,
 * reflection probes and lit haze. Of what is kept between frames, a frame draws one thing at most.
 */
import type { Object3D, PerspectiveCamera, Texture } from "three";
import {
  length,
  normalise,
  ORIGIN,
  scale,
  smoothStep,
  subtract,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Tunnels } from "../../packs/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { Daylight } from "../light/daylight.ts";
import type { Lamp } from "../light/lamp.ts";
import type { Visibility } from "../scene/portal_culler.ts";
import type { WorldScene } from "../scene/world_scene.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import type { TextureStore } from "../textures/texture_store.ts";
import { Beams } from "./beams.ts";
import { cabinAt } from "./cabin_at.ts";
import { DepthAtlas } from "./depth_atlas.ts";
import { LightAtlas } from "./light_atlas.ts";
import type { LightFrame } from "./light_frame.ts";
import { LitHaze } from "./lit_haze.ts";
import { MovingShadows } from "./moving_shadows.ts";
import { NearLamps, showGlints } from "./near_lamps.ts";
import { passingLamp } from "./passing_lamp.ts";
import { ProbeCamera } from "./probe_camera.ts";
import { Probes } from "./probes.ts";
import { roomAt } from "./room_at.ts";
import { SaloonLights } from "./saloon_lights.ts";
import { SceneryShadows } from "./scenery_shadows.ts";

export interface LiveLightOptions {
  readonly device: GraphicsDevice;
  readonly uniforms: LightUniforms;
  readonly scene: WorldScene;
  readonly tunnels: Tunnels;
  readonly textures: TextureStore;
  readonly profile: QualityProfile;
  readonly staysDry: boolean;
  /** The frame's. It is absent unless the frame holds linear light, and then there are no probes and no haze. */
  readonly depth?: Texture;
}

/** The day's light, and how much of the sky is over the eye. */
type LightAtEye = Daylight & { readonly openness: number };

/** Each is left out while a frame's `effects` are less. */
const LEAST_EFFECTS = { haze: 1, headlightShadows: 0.5, overhead: 0.25 } as const;
/** At the lowest tier the only map is of what keeps the rain off. */
const SHELTER_PX = 512;
/** From the driver's eye to the lamp over the desk. */
const CAB_LAMP: Vector = [0, 0.7, -0.1];
/** The sun gives way to passing lamps in a cab when the sky over it is less than this. */
const LEAST_SUNNY_OPENNESS = 0.3;
/** Headlights, windows and haze begin to tell when lamps look this bright, and tell in full this much later. */
const DIM_LAMP_GAIN = 0.25;
const DUSK_LAMP_GAIN = 0.4;
/** A saloon's probe shows this much of the horizon's light in its windows. */
const OUTSIDE_SHARE = 0.7;

/** With more than this in a frame, the far cascade would take it over the budget. */
const HEAVY_TRIANGLES = 540_000;

export class LiveLight {
  readonly #options: LiveLightOptions;
  readonly #depths: DepthAtlas;
  readonly #sceneryShadows: SceneryShadows;
  /** All that the lowest tier does without. */
  readonly #rich: {
    readonly atlas: LightAtlas;
    readonly shadows: MovingShadows;
    readonly beams: Beams;
    readonly saloons: SaloonLights;
    readonly lamps: NearLamps;
    readonly probes?: Probes;
    readonly haze?: LitHaze;
  } | undefined;
  #frame = 0;
  #isAfresh = true;
  #isHazy = false;

  constructor(options: LiveLightOptions) {
    const { device, uniforms, scene, tunnels, textures, profile, staysDry, depth } = this.#options =
      options;
    const { isLowQuality, shadowPx } = profile;
    const tilePx = isLowQuality ? (staysDry ? 2 : SHELTER_PX) : shadowPx / 2;
    this.#depths = new DepthAtlas(device, uniforms, tilePx, isLowQuality);
    this.#sceneryShadows = new SceneryShadows(this.#depths);
    if (isLowQuality) return;
    const atlas = new LightAtlas(device, uniforms);
    this.#rich = {
      atlas,
      shadows: new MovingShadows(this.#depths),
      beams: new Beams(this.#depths, atlas, textures),
      saloons: new SaloonLights(uniforms, atlas, (model) => scene.batchOf(model)),
      lamps: new NearLamps(scene.chunks),
      probes: depth && new Probes(uniforms, tunnels, atlas, new ProbeCamera(device, scene)),
      haze: depth && new LitHaze(device, uniforms, depth),
    };
  }

  resize(width: number, height: number): void {
    this.#rich?.haze?.resize(width, height);
  }

  /** What was kept from one frame to the next no longer holds. */
  reset(): void {
    this.#depths.allocate();
    this.#rich?.atlas.reset();
    this.#isAfresh = true;
  }

  warmUp(camera: PerspectiveCamera): void {
    this.#rich?.beams.warmUp();
    this.#rich?.probes?.warmUp();
    this.#rich?.haze?.draw(camera);
  }

  /** All that must come before the world is drawn. It says whether that took a map of the scenery, which is much. */
  draw(frameData: FrameData, visibility: Visibility, daylight: LightAtEye, sky: Object3D): boolean {
    const { device, uniforms, staysDry } = this.#options;
    const light = this.#frameOf(frameData, visibility);
    const isSkySeen = visibility.outdoors !== undefined;
    device.timer.begin("shadows");
    if (!this.#rich) {
      return this.#sceneryShadows.draw(light, undefined, isSkySeen && !staysDry);
    }
    const { shadows, beams, saloons, probes, haze } = this.#rich;
    const lamps = this.#rich.lamps.round(light, daylight.night > 0.5);
    const toSun = isSkySeen && length(daylight.sunLight) > 0.01 ? daylight.sunDirection : undefined;
    const isBusy = this.#sceneryShadows.draw(light, toSun, isSkySeen);
    const isSunnyCab = toSun !== undefined && daylight.openness > LEAST_SUNNY_OPENNESS;
    const { effects = 1 } = frameData;
    const toPassing = this.#lightCab(light, isSunnyCab ? [] : lamps);
    shadows.draw(light, { toSun, toPassing, hasOverhead: effects >= LEAST_EFFECTS.overhead });
    device.timer.begin("headlights");
    beams.draw(light, lamps, effects >= LEAST_EFFECTS.headlightShadows);
    saloons.update(light);
    showGlints(uniforms, lamps, light);
    device.timer.begin("probes");
    const outside = scale(daylight.horizon, OUTSIDE_SHARE * daylight.openness);
    probes?.draw(light, { sky, outside }, isBusy);
    this.#isHazy = (haze?.update(light) ?? false) && effects >= LEAST_EFFECTS.haze;
    return isBusy;
  }

  /** Once the world is drawn. See `LitHaze.draw`. */
  drawHaze(camera: PerspectiveCamera): Texture | null {
    if (!this.#isHazy) return null;
    this.#options.device.timer.begin("haze");
    return this.#rich!.haze!.draw(camera);
  }

  dispose(): void {
    const { atlas, beams, saloons, probes, haze } = this.#rich ?? {};
    for (const part of [this.#depths, atlas, beams, saloons, probes, haze]) part?.dispose();
  }

  #frameOf(frameData: FrameData, visibility: Visibility): LightFrame {
    const { uniforms, scene, tunnels } = this.#options;
    const { origin: eye, z } = frameData.camera;
    const isAfresh = this.#isAfresh;
    this.#isAfresh = false;
    return {
      frameData,
      eye,
      ahead: normalise([-z[0], 0, -z[2] + 1e-6]),
      cabin: this.#rich && cabinAt(frameData),
      room: this.#rich && roomAt(tunnels, eye),
      darkness: smoothStep((uniforms.lampGain.value - DIM_LAMP_GAIN) / DUSK_LAMP_GAIN),
      frame: this.#frame++,
      revision: scene.chunks.revision,
      isAfresh,
      isHeavy: this.#options.device.lastTriangles > HEAVY_TRIANGLES,
      collect: (pass) => scene.collect(pass, visibility),
    };
  }

  /** Gives the way to the lamp that the cab is passing, if any. */
  #lightCab({ cabin, eye }: LightFrame, lamps: readonly Lamp[]): Vector | undefined {
    const { cabLamp, cabAhead, passingDirection, passingLight, lampGain } = this.#options.uniforms;
    const frame = cabin?.kind === "cab" ? cabin.frame : undefined;
    const passing = frame && passingLamp(lamps, frame);
    cabLamp.value.set(
      ...frame ? subtract(transformPoint(frame, CAB_LAMP), eye) : ORIGIN,
      frame ? 1 : 0,
    );
    if (frame) cabAhead.value.fromArray(frame.z).negate();
    if (passing) passingDirection.value.fromArray(passing.toLight);
    passingLight.value.fromArray(passing?.light ?? ORIGIN).multiplyScalar(
      lampGain.value,
    );
    return passing?.toLight;
  }
}

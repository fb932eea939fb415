import type { Object3D, Texture } from "three";
import type { Bounds } from "../../geometry/mod.ts";
import { mayRain } from "../../packs/mod.ts";
import { Displays } from "../displays/displays.ts";
import { LivePanels } from "../displays/live_panels.ts";
import { Precipitation } from "../effects/precipitation.ts";
import { Waters } from "../effects/waters.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import { Glazing } from "../glass/glazing.ts";
import { RenderPass } from "../gpu/render_pass.ts";
import type { FrameTarget } from "../post/frame_target.ts";
import type { CameraOutlook } from "./camera_outlook.ts";
import type { PipelineOptions } from "./pipeline_options.ts";
import { TunnelCaps } from "./tunnel_caps.ts";

/** Draws the world for the camera: what is opaque, the sky, water, what is transparent, and glass. */
export class MainPass {
  readonly waters: Waters;
  readonly #options: PipelineOptions;
  readonly #frame: FrameTarget | undefined;
  readonly #tunnelCaps = new TunnelCaps();
  readonly #panels: LivePanels;
  readonly #displays: Displays;
  readonly #glazing: Glazing;
  readonly #rain: Precipitation | undefined;

  /** With no `frame` it draws straight on the screen. */
  constructor(
    options: PipelineOptions,
    frame: FrameTarget | undefined,
    noise: Texture,
    monitor: Texture,
  ) {
    const { world, assets, device, lighting, profile } = this.#options = options;
    const refractionMap = frame?.refractionMap ?? { value: null };
    this.#frame = frame;
    this.#panels = new LivePanels(monitor);
    this.#displays = new Displays(assets.textures.displays, device.renderer);
    this.#glazing = new Glazing(lighting, noise, refractionMap);
    this.waters = new Waters(world.landscape, lighting, noise, refractionMap);
    if (mayRain(world)) this.#rain = new Precipitation(lighting.uniforms, profile.raindrops);
  }

  /** All that it may draw of its own. */
  get meshes(): Object3D[] {
    const effects = [this.#tunnelCaps, this.#rain, this.#glazing, ...this.waters.bodies];
    return [...effects.flatMap((effect) => effect?.mesh ?? []), ...this.#panels.meshes];
  }

  /** `overlays` are drawn last of all that is transparent. */
  draw(outlook: CameraOutlook, isMonitorOn: boolean, overlays: readonly Object3D[]): void {
    const { scene, device } = this.#options;
    const { frameData, isCut, mainCamera, visibility, waterBodies, sky } = outlook;
    const frame = this.#frame;
    const target = frame?.target ?? null;
    const pass = this.#collect(outlook, isMonitorOn);
    this.#rain?.update(frameData);
    const rain = sky.length > 0 && this.#rain && frameData.weather !== "dry"
      ? [this.#rain.mesh]
      : [];
    const water = waterBodies.map(({ mesh }) => mesh);
    scene.clipToOutdoors([...sky, ...water], visibility);
    const transparent = [...pass.faded, ...pass.transparent.reverse(), ...rain, ...overlays];
    const hasGlass = pass.kind === "main" &&
      this.#glazing.update(scene.models.glazed, frameData, isCut);
    const isRefracting = hasGlass && this.#glazing.isWet && frame !== undefined;
    if (hasGlass && !isRefracting) transparent.push(this.#glazing.mesh);

    if (frame && water.length > 0) {
      device.draw([...pass.sortedOpaque, ...sky], mainCamera, target);
      frame.copyForRefraction();
      device.draw([...water, ...transparent], mainCamera, target, false);
    } else {
      device.draw([...pass.sortedOpaque, ...water, ...sky, ...transparent], mainCamera, target);
    }
    if (isRefracting) {
      device.timer.begin("wet glass");
      frame.copyForRefraction();
      device.draw([this.#glazing.mesh], mainCamera, target, false);
    }
  }

  dispose(): void {
    for (const part of [this.#tunnelCaps, this.#panels, this.#glazing, this.waters, this.#rain]) {
      part?.dispose();
    }
  }

  #collect({ frameData, isCut, visibility, sky }: CameraOutlook, isMonitorOn: boolean): RenderPass {
    const { scene, profile } = this.#options;
    const eye = frameData.camera.origin;
    const isInView = (bounds: Bounds): boolean => intersectsFrustum(visibility.frustum, bounds);
    const pass = new RenderPass(
      frameData.debug.wireframe ? "wireframe" : "main",
      eye,
      isInView,
      (awayM) => (awayM * profile.detailRad) / (frameData.detail ?? 1),
    );
    scene.collect(pass, visibility);
    pass.opaque.push(...this.#panels.update(scene.models.panels, eye, isMonitorOn));
    this.#displays.update(pass.opaque, frameData, isCut || frameData.elapsedS === 0 ? Infinity : 1);
    if (sky.length > 0 && visibility.cappedCells.length > 0) {
      pass.opaque.push(this.#tunnelCaps.update(visibility.cappedCells, eye));
    }
    return pass;
  }
}

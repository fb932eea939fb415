import { type Object3D, PerspectiveCamera, type Texture } from "three";
import {
  type Bounds,
  distanceToBounds,
  ORIGIN,
  type Point,
  RADIANS_PER_DEGREE,
} from "../../geometry/mod.ts";
import { ambienceFilesOf, mayRain } from "../../packs/mod.ts";
import { Backdrops } from "../effects/backdrops.ts";
import { noiseMap } from "../effects/noise_map.ts";
import { skyboxColours, SkyDome } from "../effects/sky_dome.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import { RenderPass } from "../gpu/render_pass.ts";
import { setTransform } from "../gpu/set_transform.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { LiveLight } from "../live_light/live_light.ts";
import { DepthProbe } from "../post/depth_probe.ts";
import { PostProcess } from "../post/post_process.ts";
import { PortalCuller, type Visibility } from "../scene/portal_culler.ts";
import { FAR_PLANE_M, NEAR_PLANE_M } from "../shading/depth_range.ts";
import { Lights } from "./lights.ts";
import { MainPass } from "./main_pass.ts";
import type { PipelineOptions } from "./pipeline_options.ts";
import { MONITOR_REACH_M, PlatformMonitor } from "./platform_monitor.ts";
import { ReflectionPass } from "./reflection_pass.ts";

/** How a frame stands to the one before. */
export interface Continuity {
  readonly isCut: boolean;
  readonly isUnderground: boolean;
}

/** Draws one frame, pass by pass: shadows, the monitor, the reflection, the world, and then all that `post/` does. */
export class RenderPipeline {
  readonly #options: PipelineOptions;
  readonly #camera = new PerspectiveCamera(60, 1, NEAR_PLANE_M, FAR_PLANE_M);
  readonly #noise: Texture = noiseMap();
  readonly #monitor = new PlatformMonitor();
  readonly #culler: PortalCuller;
  readonly #lights: Lights;
  readonly #liveLight: LiveLight;
  readonly #sky: SkyDome;
  readonly #backdrops: Backdrops | undefined;
  readonly #reflection: ReflectionPass | undefined;
  readonly #mainPass: MainPass;
  readonly #depthProbe: DepthProbe | undefined;
  readonly #postProcess: PostProcess | undefined;

  constructor(options: PipelineOptions) {
    const { world, tunnels, assets, device, lighting, profile } = this.#options = options;
    const { uniforms } = lighting;
    const { sky } = world.landscape;
    const box = sky.boxFile
      ? assets.images.get({ kind: "file", file: sky.boxFile }).keep()
      : undefined;
    this.#culler = new PortalCuller(tunnels, profile.litM);
    const backdrops = ambienceFilesOf(world.ambiences, "backdrops").length > 0
      ? new Backdrops(assets.images)
      : undefined;
    this.#backdrops = backdrops;
    this.#lights = new Lights(world, tunnels, uniforms, profile, {
      skyboxColours: box ? skyboxColours(box) : {},
      backdrops,
    });
    this.#sky = new SkyDome(device.fullscreenTriangle, uniforms, this.#noise, {
      box,
      backdrops,
      cloudSteps: profile.cloudSteps,
      distanceM: sky.distanceM && profile.farM,
    });
    if (!profile.isLowQuality) {
      this.#reflection = new ReflectionPass(options);
      this.#postProcess = new PostProcess({
        device,
        camera: this.#camera,
        light: uniforms,
        occlusionSamples: profile.occlusionSamples,
        isPainted: [...world.ambiences.values()].some(({ lights, backdrops, fogs }) =>
          lights.length + backdrops.length + fogs.length > 0
        ),
        screenPasses: world.screenPasses ?? [],
        warn: options.warn,
      });
    }
    this.#depthProbe = this.#postProcess && new DepthProbe(device, this.#postProcess.frame.depth);
    if (this.#postProcess?.isLinear) {
      uniforms.isFrameShown.value = false;
      this.#monitor.target.texture.type = device.hdrType;
    }
    this.#liveLight = new LiveLight({
      ...options,
      uniforms,
      textures: assets.textures,
      staysDry: !mayRain(world),
      depth: this.#postProcess?.isLinear ? this.#postProcess.frame.depth : undefined,
    });
    this.#mainPass = new MainPass(
      options,
      this.#postProcess?.frame,
      this.#noise,
      this.#monitor.target.texture,
    );
  }

  resize(width: number, height: number): void {
    this.#options.device.renderer.setSize(width, height, false);
    this.#options.lighting.uniforms.screenPx.value.set(width, height);
    this.#camera.aspect = width / height;
    this.#reflection?.resize(width, height);
    this.#liveLight.resize(width, height);
    this.#postProcess?.resize(width, height);
  }

  /** What was kept from one frame to the next no longer holds. */
  reset(): void {
    this.#liveLight.reset();
    this.#options.device.renderer.initRenderTarget(this.#monitor.target);
  }

  /** Compiles the shaders of `objects`, and its own. */
  async warmUp(objects: readonly Object3D[]): Promise<void> {
    const { device } = this.#options;
    const all = [...objects, this.#sky.mesh, ...this.#mainPass.meshes];
    this.reset();
    await device.compile(all, this.#camera);
    device.draw(all, this.#camera, this.#postProcess?.frame.target ?? null);
    this.#liveLight.warmUp(this.#camera);
    this.#postProcess?.frame.copyForRefraction();
    this.#depthProbe?.draw();
    this.#postProcess?.warmUp();
  }

  /** `overlays` are drawn last of all that is transparent. */
  draw(
    frameData: FrameData,
    { isCut, isUnderground }: Continuity,
    overlays: readonly Object3D[],
  ): void {
    const { device, profile } = this.#options;
    const eye = frameData.camera.origin;
    const visibility = this.#aim(frameData, isUnderground);
    const daylight = this.#lights.update(
      frameData,
      isUnderground,
      isCut ? Infinity : frameData.elapsedS,
    );
    const isShaded = !frameData.debug.wireframe;
    const outdoors = isShaded ? visibility.outdoors : undefined;
    const waterBodies = outdoors ? this.#mainPass.waters.visible(outdoors, eye, profile.farM) : [];
    const sky = outdoors ? [this.#sky.mesh] : [];
    const outlook = { frameData, isCut, mainCamera: this.#camera, visibility, waterBodies, sky };
    this.#sky.update(daylight, frameData.effects ?? 1);
    this.#reflection?.disable();
    const isBusy = isShaded &&
      this.#liveLight.draw(frameData, visibility, daylight, this.#sky.mesh);
    device.timer.begin("monitor");
    const isMonitorOn = isShaded && this.#drawMonitor(frameData, isCut);
    device.timer.begin("reflection");
    if (isShaded) this.#reflection?.draw(outlook, isBusy && !isCut && frameData.elapsedS > 0);

    device.timer.begin("world");
    this.#mainPass.draw(outlook, isMonitorOn, overlays);
    if (this.#postProcess) {
      this.#postProcess.airlight.value = isShaded ? this.#liveLight.drawHaze(this.#camera) : null;
      this.#postProcess.present(frameData, isCut);
    }
  }

  /** See `DepthProbe`. The lowest tier keeps no depth to read. */
  aheadMAt(place: Point): number | undefined {
    return this.#depthProbe?.aheadMAt(place);
  }

  dispose(): void {
    const parts = [
      this.#monitor,
      this.#noise,
      this.#liveLight,
      this.#sky,
      this.#backdrops,
      this.#mainPass,
      this.#reflection,
      this.#postProcess,
      this.#depthProbe,
    ];
    for (const part of parts) part?.dispose();
  }

  #aim({ camera, fieldOfViewDeg }: FrameData, isUnderground: boolean): Visibility {
    setTransform(this.#camera, { ...camera, origin: ORIGIN });
    this.#camera.fov = fieldOfViewDeg;
    this.#camera.updateProjectionMatrix();
    const top = Math.tan((fieldOfViewDeg * RADIANS_PER_DEGREE) / 2);
    const right = top * this.#camera.aspect;
    return this.#culler.cull(camera, [-right, right, -top, top], isUnderground);
  }

  #drawMonitor(frameData: FrameData, isCut: boolean): boolean {
    const { scene, device } = this.#options;
    const aim = this.#monitor.aim(frameData, scene.models.panels);
    if (!aim || isCut || frameData.elapsedS === 0) this.#monitor.turnOff();
    if (!aim) return false;
    if (!this.#monitor.isDue(frameData.elapsedS)) return true;
    const visibility = this.#culler.cull(aim.frame, aim.rect, false);
    const isInView = (bounds: Bounds): boolean =>
      distanceToBounds(bounds, aim.frame.origin) < MONITOR_REACH_M &&
      intersectsFrustum(visibility.frustum, bounds);
    const pass = new RenderPass(
      "monitor",
      frameData.camera.origin,
      isInView,
      (awayM) => 0.6 + awayM * 0.03,
    );
    scene.collect(pass, visibility);
    device.draw(
      [...pass.sortedOpaque, ...visibility.outdoors ? [this.#sky.mesh] : []],
      this.#monitor.camera,
      this.#monitor.target,
    );
    return true;
  }
}

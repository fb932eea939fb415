import { type Object3D, PerspectiveCamera, type Texture } from "three";
import {
  type Bounds,
  clamp,
  distanceToBounds,
  ORIGIN,
  type Point,
  RADIANS_PER_DEGREE,
} from "../../geometry/mod.ts";
import { ambienceFilesOf, mayRain, type Tunnels, type World } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { Displays } from "../displays/displays.ts";
import { LivePanels } from "../displays/live_panels.ts";
import { Backdrops } from "../effects/backdrops.ts";
import { noiseMap } from "../effects/noise_map.ts";
import { Precipitation } from "../effects/precipitation.ts";
import { skyboxColours, SkyDome } from "../effects/sky_dome.ts";
import { distanceToWaterM, type WaterBody, Waters } from "../effects/waters.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import { Glazing } from "../glass/glazing.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { RenderPass } from "../gpu/render_pass.ts";
import { setTransform } from "../gpu/set_transform.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { LiveLight } from "../live_light/live_light.ts";
import { DepthProbe } from "../post/depth_probe.ts";
import { PostProcess } from "../post/post_process.ts";
import { PortalCuller, type Visibility } from "../scene/portal_culler.ts";
import type { WorldScene } from "../scene/world_scene.ts";
import { FAR_PLANE_M, NEAR_PLANE_M } from "../shading/depth_range.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { Lights } from "./lights.ts";
import { PlanarReflection } from "./planar_reflection.ts";
import { MONITOR_REACH_M, PlatformMonitor } from "./platform_monitor.ts";
import { TunnelCaps } from "./tunnel_caps.ts";

export interface PipelineOptions {
  readonly world: World;
  readonly tunnels: Tunnels;
  readonly assets: Assets;
  readonly scene: WorldScene;
  readonly device: GraphicsDevice;
  readonly lighting: Lighting;
  readonly profile: QualityProfile;
  readonly warn: AssetAccess["warn"];
}

/** How a frame stands to the one before. */
export interface Continuity {
  readonly isCut: boolean;
  readonly isUnderground: boolean;
}

/** From further off, water reflects only the sky, and a floor only the lamps. */
const WATER_REFLECTION_M = 260;
const FLOOR_REFLECTION_M = 70;
/** How far off the things that each reflects may be. */
const WATER_REACH_M = 800;
const FLOOR_REACH_M = 90;
/** A reflection is this much coarser than the main pass. */
const REFLECTION_LOD_BIAS = 4;

/** Draws one frame, pass by pass: shadows, the reflection, what is opaque, water, what is transparent, and bloom. */
export class RenderPipeline {
  readonly #options: PipelineOptions;
  readonly #camera = new PerspectiveCamera(60, 1, NEAR_PLANE_M, FAR_PLANE_M);
  readonly #noise: Texture = noiseMap();
  readonly #tunnelCaps = new TunnelCaps();
  readonly #monitor = new PlatformMonitor();
  readonly #panels = new LivePanels(this.#monitor.target.texture);
  readonly #culler: PortalCuller;
  readonly #lights: Lights;
  readonly #liveLight: LiveLight;
  readonly #sky: SkyDome;
  readonly #backdrops: Backdrops | undefined;
  readonly #waters: Waters;
  readonly #displays: Displays;
  readonly #glazing: Glazing;
  readonly #rain: Precipitation | undefined;
  readonly #reflection: PlanarReflection | undefined;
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
    const staysDry = !mayRain(world);
    this.#sky = new SkyDome(device.fullscreenTriangle, uniforms, this.#noise, {
      box,
      backdrops,
      cloudSteps: profile.cloudSteps,
      distanceM: sky.distanceM && profile.farM,
    });
    this.#displays = new Displays(assets.textures.displays, device.renderer);
    if (!staysDry) this.#rain = new Precipitation(uniforms, profile.raindrops);
    if (!profile.isLowQuality) {
      this.#reflection = new PlanarReflection(device, uniforms);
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
      staysDry,
      depth: this.#postProcess?.isLinear ? this.#postProcess.frame.depth : undefined,
    });
    this.#glazing = new Glazing(
      lighting,
      this.#noise,
      this.#postProcess?.frame.refractionMap ?? { value: null },
    );
    this.#waters = new Waters(
      world.landscape,
      lighting,
      this.#noise,
      this.#postProcess?.frame.refractionMap ?? { value: null },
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
    const effects = [
      this.#sky,
      this.#tunnelCaps,
      this.#rain,
      this.#glazing,
      ...this.#waters.bodies,
    ];
    const all = [
      ...objects,
      ...effects.flatMap((effect) => effect?.mesh ?? []),
      ...this.#panels.meshes,
    ];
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
    const { scene, device, profile } = this.#options;
    const eye = frameData.camera.origin;
    const visibility = this.#aim(frameData, isUnderground);
    const daylight = this.#lights.update(
      frameData,
      isUnderground,
      isCut ? Infinity : frameData.elapsedS,
    );
    const isShaded = !frameData.debug.wireframe;
    const outdoors = isShaded ? visibility.outdoors : undefined;
    const waterBodies = outdoors ? this.#waters.visible(outdoors, eye, profile.farM) : [];
    const sky = outdoors ? [this.#sky.mesh] : [];
    this.#sky.update(daylight);
    this.#reflection?.disable();
    if (isShaded) this.#liveLight.draw(frameData, visibility, daylight, this.#sky.mesh);
    device.timer.begin("monitor");
    const isMonitorOn = isShaded && this.#drawMonitor(frameData, isCut);
    device.timer.begin("reflection");
    if (isShaded) this.#drawReflection(frameData, visibility, waterBodies, sky);

    device.timer.begin("world");
    const isInView = (bounds: Bounds): boolean => intersectsFrustum(visibility.frustum, bounds);
    const pass = new RenderPass(
      isShaded ? "main" : "wireframe",
      eye,
      isInView,
      (awayM) => (awayM * profile.detailRad) / (frameData.detail ?? 1),
    );
    scene.collect(pass, visibility);
    pass.opaque.push(...this.#panels.update(scene.models.panels, eye, isMonitorOn));
    this.#displays.update(pass.opaque, frameData, isCut || frameData.elapsedS === 0 ? Infinity : 1);
    if (outdoors && visibility.cappedCells.length > 0) {
      pass.opaque.push(this.#tunnelCaps.update(visibility.cappedCells, eye));
    }
    this.#rain?.update(frameData);
    const rain = outdoors && this.#rain && frameData.weather !== "dry" ? [this.#rain.mesh] : [];
    const water = waterBodies.map(({ mesh }) => mesh);
    scene.clipToOutdoors([...sky, ...water], visibility);
    const transparent = [...pass.faded, ...pass.transparent.reverse(), ...rain, ...overlays];
    const hasGlass = isShaded && this.#glazing.update(scene.models.glazed, frameData, isCut);
    const isRefracting = hasGlass && this.#glazing.isWet && this.#postProcess !== undefined;
    if (hasGlass && !isRefracting) transparent.push(this.#glazing.mesh);

    const target = this.#postProcess?.frame.target ?? null;
    if (this.#postProcess && water.length > 0) {
      device.draw([...pass.sortedOpaque, ...sky], this.#camera, target);
      this.#postProcess.frame.copyForRefraction();
      device.draw([...water, ...transparent], this.#camera, target, false);
    } else {
      const all = [...pass.sortedOpaque, ...water, ...sky, ...transparent];
      device.draw(all, this.#camera, target);
    }
    if (isRefracting) {
      device.timer.begin("wet glass");
      this.#postProcess?.frame.copyForRefraction();
      device.draw([this.#glazing.mesh], this.#camera, target, false);
    }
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
      this.#panels,
      this.#noise,
      this.#tunnelCaps,
      this.#liveLight,
      this.#sky,
      this.#backdrops,
      this.#waters,
      this.#glazing,
      this.#rain,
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

  #drawReflection(
    { camera }: FrameData,
    visibility: Visibility,
    waterBodies: readonly WaterBody[],
    sky: readonly Object3D[],
  ): void {
    if (!this.#reflection) return;
    const { scene, profile } = this.#options;
    const eye = camera.origin;
    const floor = scene.visibleFloor(visibility, eye, FLOOR_REFLECTION_M);
    const [nearest] = [
      ...floor
        ? [{ levelM: floor.levelM, share: floor.awayM / FLOOR_REFLECTION_M, reachM: FLOOR_REACH_M }]
        : [],
      ...waterBodies.flatMap(({ pools }) => pools).map((pool) => ({
        levelM: pool.levelM,
        share: distanceToWaterM(pool, eye, WATER_REFLECTION_M) / WATER_REFLECTION_M,
        reachM: WATER_REACH_M,
      })),
    ].filter(({ levelM, share }) => share < 1 && levelM < eye[1]).sort((a, b) => a.share - b.share);
    if (!nearest) return this.#reflection.disable();

    const { levelM, share, reachM } = nearest;
    const isInView = ({ min, max }: Bounds): boolean =>
      max[1] > levelM && distanceToBounds({ min, max }, eye) < reachM &&
      intersectsFrustum(visibility.frustum, {
        min: [min[0], 2 * levelM - max[1], min[2]],
        max: [max[0], levelM, max[2]],
      });
    const pass = new RenderPass(
      "reflection",
      eye,
      isInView,
      (awayM) => 0.7 + awayM * profile.detailRad * REFLECTION_LOD_BIAS,
    );
    scene.collect(pass, visibility);
    this.#reflection.draw(
      [...pass.sortedOpaque, ...sky],
      camera,
      this.#camera,
      levelM - eye[1],
      clamp(4 * (1 - share), 0, 1),
    );
  }
}

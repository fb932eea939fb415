import {
  Color,
  LinearMipmapLinearFilter,
  type Object3D,
  PerspectiveCamera,
  type Texture,
  WebGLCubeRenderTarget,
} from "three";
import {
  cross,
  distanceToBounds,
  multiply,
  ORIGIN,
  relativeTo,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { RenderPass } from "../gpu/render_pass.ts";
import { setTransform } from "../gpu/set_transform.ts";
import type { Visibility } from "../scene/portal_culler.ts";
import type { WorldScene } from "../scene/world_scene.ts";
import { FAR_PLANE_M } from "../shading/depth_range.ts";
import { planesOfCone } from "./light_views.ts";
import { CUBE_PX } from "./probe_filter.ts";
import type { ProbeSite } from "./probe_site.ts";

/** What a probe shows. */
export interface ProbeView {
  readonly kind: "probe" | "cabinProbe";
  /** Present in the open. */
  readonly sky?: Object3D;
  /** The light where nothing is drawn, as in a saloon's windows. */
  readonly beyond: Vector;
}

/** Each face's back and up, in the order and the way up of a cube map. */
const FACES: readonly Transform[] = ([
  [[-1, 0, 0], [0, -1, 0]],
  [[1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [0, 0, 1]],
  [[0, 1, 0], [0, 0, -1]],
  [[0, 0, -1], [0, -1, 0]],
  [[0, 0, 1], [0, -1, 0]],
] as const).map(([z, y]) => ({ x: cross(y, z), y, z, origin: ORIGIN }));

export const FACE_COUNT = FACES.length;
const LEAST_M = { probe: 0.9, cabinProbe: 0.3 } as const;
const LEAST_RAD = 0.05;
const NO_CELLS: Visibility["cells"] = new Map();
const BLACK = new Color(0, 0, 0);

/** Draws the world into a cube, a face at a time. */
export class ProbeCamera {
  readonly #device: GraphicsDevice;
  readonly #scene: WorldScene;
  readonly #camera = new PerspectiveCamera(90, 1, 0.2, FAR_PLANE_M);
  readonly #target: WebGLCubeRenderTarget;
  readonly #beyond = new Color();

  constructor(device: GraphicsDevice, scene: WorldScene) {
    this.#device = device;
    this.#scene = scene;
    this.#target = new WebGLCubeRenderTarget(CUBE_PX, {
      type: device.hdrType,
      generateMipmaps: true,
      minFilter: LinearMipmapLinearFilter,
    });
  }

  get cube(): Texture {
    return this.#target.texture;
  }

  allocate(): void {
    this.#device.renderer.initRenderTarget(this.#target);
  }

  drawFace(face: number, site: ProbeSite, { kind, sky, beyond }: ProbeView, eye: Vector): void {
    const frame = multiply(site.frame, FACES[face]!);
    const frustum = planesOfCone(frame, 1, site.reachM);
    const pass = new RenderPass(
      kind,
      eye,
      (bounds) =>
        distanceToBounds(bounds, frame.origin) < site.reachM && intersectsFrustum(frustum, bounds),
      (awayM) => LEAST_M[kind] + awayM * LEAST_RAD,
    );
    this.#scene.collect(pass, {
      camera: frame,
      whole: [-1, 1, -1, 1],
      frustum,
      outdoors: sky && frustum,
      cells: sky ? NO_CELLS : "all",
      cappedCells: [],
    });
    setTransform(this.#camera, relativeTo(frame, eye));
    const { renderer } = this.#device;
    renderer.setClearColor(this.#beyond.fromArray(beyond));
    this.#device.draw(
      [...pass.sortedOpaque, ...sky ? [sky] : []],
      this.#camera,
      this.#target,
      true,
      face,
    );
    renderer.setClearColor(BLACK);
  }

  dispose(): void {
    this.#target.dispose();
  }
}

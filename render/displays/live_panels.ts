import {
  CanvasTexture,
  DoubleSide,
  type Material as GpuMaterial,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
} from "three";
import {
  distance,
  dot,
  isMirrored,
  length,
  relativeTo,
  scale,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { PanelContent } from "../../packs/mod.ts";
import { writeTransform } from "../gpu/set_transform.ts";
import { keepScreenColours } from "../shading/keep_screen_colours.ts";
import { blankCanvas, cssColour } from "../textures/canvas.ts";
import { FONT_FAMILY } from "../textures/draw_lettering.ts";

/** A live panel in the world. `frame` takes a square of side 1 to it. */
export interface ShownPanel {
  readonly face: PanelContent;
  readonly frame: Transform;
  readonly text: string;
}

/** Of more readouts than this, only the nearest are lit. */
const MOST_READOUTS = 10;
const WIDTH_PX = 512;
const HEIGHT_PX = 96;
/** A readout that looks narrower than this is left dark. */
const LEAST_RAD = 0.012;

function panelMaterial(map: Texture | null): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { map: { value: map } },
    vertexShader: /* glsl */ `varying vec2 vUv;
      void main() {
        vUv = uv;
        gl_Position = projectionMatrix * vec4((modelViewMatrix * vec4(position, 1.0)).xyz * 0.999, 1.0);
      }`,
    fragmentShader: /* glsl */ `varying vec2 vUv;
      uniform sampler2D map;
      // A finer mipmap than usual keeps small figures and far passengers sharp.
      void main() { gl_FragColor = vec4(texture(map, vUv, -0.7).rgb, 1.0); }`,
    side: DoubleSide,
  });
}

function paintReadout(context: CanvasRenderingContext2D, { face, frame, text }: ShownPanel): void {
  if (face.kind !== "readout") return;
  const width = (HEIGHT_PX * length(frame.x)) / length(frame.y);
  context.setTransform(WIDTH_PX / width, 0, 0, 1, 0, 0);
  context.fillStyle = cssColour(face.board);
  context.fillRect(0, 0, width, HEIGHT_PX);
  Object.assign(context, {
    fillStyle: cssColour(face.ink),
    font: `650 ${HEIGHT_PX * 0.72}px ${FONT_FAMILY}`,
    textAlign: "center",
  });
  context.fillText(text, width / 2, HEIGHT_PX * 0.76, width * 0.96);
}

interface Readout {
  readonly context: CanvasRenderingContext2D;
  readonly texture: CanvasTexture;
  readonly mesh: Mesh<PlaneGeometry, GpuMaterial>;
  shown: string;
}

/** The readouts and the monitor that are in view. A readout is painted again only when its text changes. */
export class LivePanels {
  readonly #square = new PlaneGeometry(1, 1);
  readonly #monitor: Mesh<PlaneGeometry, GpuMaterial>;
  readonly #slots: readonly Readout[];

  constructor(monitorTexture: Texture) {
    const meshOf = (map: Texture): Readout["mesh"] =>
      Object.assign(new Mesh(this.#square, panelMaterial(map)), { frustumCulled: false });
    this.#monitor = meshOf(monitorTexture);
    this.#slots = Array.from({ length: MOST_READOUTS }, () => {
      const context = blankCanvas(WIDTH_PX, HEIGHT_PX);
      const texture = Object.assign(new CanvasTexture(context.canvas), { anisotropy: 8 });
      const mesh = meshOf(texture);
      keepScreenColours(mesh.material);
      return { context, texture, mesh, shown: "" };
    });
  }

  get meshes(): Mesh[] {
    return [this.#monitor, ...this.#slots.map(({ mesh }) => mesh)];
  }

  /** Gives the meshes to draw. */
  update(panels: readonly ShownPanel[], eye: Vector, isMonitorOn: boolean): Mesh[] {
    const place = (mesh: Mesh, { frame }: ShownPanel): Mesh => {
      const unmirrored = isMirrored(frame) ? { ...frame, x: scale(frame.x, -1) } : frame;
      writeTransform(relativeTo(unmirrored, eye), mesh.matrixWorld.elements);
      return mesh;
    };
    const readouts = panels.filter(({ face, frame }) =>
      face.kind === "readout" && dot(frame.z, subtract(eye, frame.origin)) > 0 &&
      length(frame.x) > LEAST_RAD * distance(frame.origin, eye)
    ).sort((a, b) => distance(a.frame.origin, eye) - distance(b.frame.origin, eye)).slice(
      0,
      MOST_READOUTS,
    );
    const keys = readouts.map(({ face, text }) => JSON.stringify([face, text]));
    const free = new Set(this.#slots);
    const kept = keys.map((key) => {
      const slot = free.values().find(({ shown }) => shown === key);
      if (slot) free.delete(slot);
      return slot;
    });
    const meshes = readouts.map((readout, index) => {
      const slot = kept[index] ?? free.values().next().value!;
      if (free.delete(slot)) {
        paintReadout(slot.context, readout);
        slot.shown = keys[index]!;
        slot.texture.needsUpdate = true;
      }
      return place(slot.mesh, readout);
    });
    const monitor = isMonitorOn ? panels.find(({ face }) => face.kind === "monitor") : undefined;
    return monitor ? [...meshes, place(this.#monitor, monitor)] : meshes;
  }

  dispose(): void {
    for (
      const part of [
        this.#square,
        ...this.meshes.map(({ material }) => material as GpuMaterial),
      ]
    ) part.dispose();
    for (const { texture } of this.#slots) texture.dispose();
  }
}

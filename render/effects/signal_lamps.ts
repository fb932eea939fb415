import {
  CanvasTexture,
  CircleGeometry,
  Color,
  CustomBlending,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  PlaneGeometry,
} from "three";
import { relativeTo, type Vector } from "../../geometry/mod.ts";
import type { SignalDisplay, World } from "../../packs/mod.ts";
import { writeTransform } from "../gpu/set_transform.ts";
import { keepScreenColours } from "../shading/keep_screen_colours.ts";
import { LitLenses } from "./lit_lenses.ts";

const MOST_LIT = 256;
/** A lit lens is this much brighter than its colour needs, and so blooms. */
const LENS_GAIN = 2;
const colour = new Color();

function glowTexture(): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const context = canvas.getContext("2d")!;
  const gradient = context.createRadialGradient(32, 32, 0, 32, 32, 32);
  for (
    const [share, colour] of [[0, "#fff"], [0.25, "#999"], [0.5, "#222"], [1, "#000"]] as const
  ) gradient.addColorStop(share, colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 64, 64);
  return new CanvasTexture(canvas);
}

/** It hides as much as it adds, so that it keeps its colour against a bright sky. */
function glowMaterial(): MeshBasicMaterial {
  const map = glowTexture();
  return new MeshBasicMaterial({
    map,
    alphaMap: map,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    transparent: true,
    depthWrite: false,
  });
}

/** The lit lenses of each signal near the camera. The posts are part of the static world. */
export class SignalLamps {
  readonly group = new Group();
  readonly #lit: LitLenses;
  readonly #lenses = new InstancedMesh(
    new CircleGeometry(0.5, 16),
    keepScreenColours(new MeshBasicMaterial(), LENS_GAIN),
    MOST_LIT,
  );
  readonly #glows = new InstancedMesh(
    new PlaneGeometry(1, 1),
    keepScreenColours(glowMaterial()),
    MOST_LIT,
  );

  constructor(world: World, reachM: number) {
    this.#lit = new LitLenses(world, reachM);
    for (const mesh of [this.#lenses, this.#glows]) {
      mesh.frustumCulled = false;
      mesh.setColorAt(0, colour);
      this.group.add(mesh);
    }
  }

  update(displays: readonly SignalDisplay[], eye: Vector, timeS: number): void {
    const lit = this.#lit.near(eye, displays, timeS).slice(0, MOST_LIT);
    lit.forEach(({ lens, glow, colour: shares }, index) => {
      for (const [mesh, frame] of [[this.#lenses, lens], [this.#glows, glow]] as const) {
        writeTransform(relativeTo(frame, eye), mesh.instanceMatrix.array, index * 16);
        mesh.setColorAt(index, colour.fromArray(shares));
      }
    });
    this.group.position.set(...eye);
    this.group.visible = lit.length > 0;
    for (const mesh of [this.#lenses, this.#glows]) {
      mesh.count = lit.length;
      mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
    }
  }

  dispose(): void {
    this.#glows.material.map!.dispose();
    for (const mesh of [this.#lenses, this.#glows]) {
      mesh.geometry.dispose();
      mesh.material.dispose();
      mesh.dispose();
    }
  }
}

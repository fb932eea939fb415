import { InstancedBufferAttribute, Vector3 } from "three";
import { randomAt, scale, type Vector } from "../../geometry/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import { SHADOW_GLSL } from "../shading/shadow_glsl.ts";
import { type SpriteMesh, spriteMesh } from "./sprite_mesh.ts";

/** The same box of drops repeats through the world, and the one round the eye is drawn. */
const VERTEX = /* glsl */ `
const vec3 BOX_M = vec3(32, 16, 32);
attribute vec3 start;
uniform vec3 eyeMps;
uniform float carM;
varying vec3 vDrop;

void main() {
  vec3 fallMps = mix(vec3(1.2, -8.0, 0.4), vec3(0.4, -1.2, 0.2), snow);
  vec3 flutter = snow * 0.25 * sin(clockS * 1.3 + start.yzx * 90.0);
  vec3 point = (fract(start + (fallMps * clockS + flutter - worldEye) / BOX_M) - 0.5) * BOX_M;
  Lamplight lamps = lamplightAt(point);
  vec3 toHeadlight = headlightPosition - point;
  // None falls within the leading car, whose roof is not in the sky occlusion map.
  vec2 along = normalize(headlightDirection.xz + 1e-6);
  vec2 behind = vec2(dot(toHeadlight.xz, along), dot(toHeadlight.xz, vec2(along.y, -along.x)));
  bool isAboard = behind.x > 0.0 && behind.x < carM && abs(behind.y) < 1.45 && toHeadlight.y > -2.5;
  float opacity = mix(0.32, 1.0, snow) * smoothstep(0.5, 1.5, length(point)) * float(!isAboard) * step(max(lamps.roofed, lineShadeAt(point).y), 0.5);
  vDrop = point;
  vec3 light = 2.2 * lightAround(lamps) + 2.0 * headlightAt(point, toHeadlight);
  placeSprite(point, (fallMps - eyeMps) * mix(0.04, 0.012, snow), mix(0.014, 0.06, snow), light, opacity);
}`;

const FRAGMENT_HEAD = /* glsl */ `
${SHADOW_GLSL}
varying vec3 vDrop;

float visibility() {
  return step(0.5, skyAt(vDrop, 0.0));
}`;

/** Rain or snow, wherever there is no roof. */
export class Precipitation {
  readonly mesh: SpriteMesh;
  readonly #uniforms = { eyeMps: { value: new Vector3() }, carM: { value: 0 } };

  constructor(light: LightUniforms, count: number) {
    this.mesh = spriteMesh(count, { ...light, ...this.#uniforms }, VERTEX, FRAGMENT_HEAD);
    const starts = new Float32Array(count * 3).map((_, at) => randomAt(3, at, 0));
    this.mesh.geometry.setAttribute("start", new InstancedBufferAttribute(starts, 3));
  }

  update({ isInCab, orbitTarget, followed }: FrameData): void {
    const isCarried = followed && (isInCab || orbitTarget);
    const eyeMps: Vector = isCarried
      ? scale(followed.cars[0]!.heading.z, -followed.view.speedMps)
      : [0, 0, 0];
    this.#uniforms.eyeMps.value.fromArray(eyeMps);
    this.#uniforms.carM.value = followed?.cars[0]?.vehicle.lengthM ?? 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}

import type { Vector } from "../../geometry/mod.ts";
import { type SpriteMesh, spriteMesh } from "../effects/sprite_mesh.ts";
import { instanceAttribute, sendInstances } from "../gpu/instance_attribute.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";

/** What each instance is: a street lamp, or one part of a vehicle's lights. */
const STREET_LAMP = 0;
const BEAM = 1;
const FIRST_PAIR = 2;
const MOST_GLARES = 4096;

const VERTEX = /* glsl */ `
// Its place and what it is; and a street lamp's colour, or a vehicle's half length along its way and its half width.
attribute vec4 glare, traits;

void main() {
  vec3 point = glare.xyz;
  vec3 toEye = normalize(cameraPosition - point);
  float awayM = distance(point, cameraPosition);
  if (glare.w == ${STREET_LAMP}.0) {
    placeSprite(point + 0.5 * toEye, vec3(0), 0.55 + 0.006 * awayM, 3.0 * traits.rgb, night * traits.a);
    return;
  }
  vec3 ahead = normalize(traits.xyz);
  vec3 right = vec3(-ahead.z, 0.0, ahead.x);
  if (glare.w == ${BEAM}.0) {
    placeSprite(point, vec3(0), 4.0, vec3(0.5, 0.46, 0.36), 0.6 * night);
    point += traits.xyz + ahead * (5.5 + 6.0 * position.y) + right * (2.6 * position.x) + vec3(0.0, 0.2, 0.0);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
    return;
  }

  // Only the pair at the nearer end can be seen.
  float facing = dot(ahead, toEye);
  float end = facing > 0.0 ? 1.0 : -1.0;
  point += end * traits.xyz + right * (traits.w * (glare.w == ${FIRST_PAIR}.0 ? -0.72 : 0.72)) + vec3(0.0, 0.78 - 0.1 * end, 0.0);
  vec3 light = facing > 0.0 ? vec3(8.0, 7.2, 5.6) : vec3(3.5, 0.06, 0.03);
  placeSprite(point + 0.4 * toEye, vec3(0), (0.55 + 0.005 * awayM) * (1.0 + 0.25 * end), light, night * min(1.0, 0.3 + 1.5 * abs(facing)));
}`;

/** The glare of street lamps, head lamps and tail lamps after dark, and each vehicle's beam on the road. */
export class StreetGlares {
  readonly mesh: SpriteMesh;
  readonly #glares = instanceAttribute(4, MOST_GLARES);
  readonly #traits = instanceAttribute(4, MOST_GLARES);
  #count = 0;

  constructor(uniforms: LightUniforms) {
    this.mesh = spriteMesh(1, { ...uniforms }, VERTEX);
    this.mesh.geometry.setAttribute("glare", this.#glares).setAttribute("traits", this.#traits);
  }

  /** Places are measured from the eye. */
  addStreetLamp(
    x: number,
    y: number,
    z: number,
    [red, green, blue]: Vector,
    opacity: number,
  ): void {
    const most = Math.max(red, green, blue) || 1;
    this.#add(x, y, z, STREET_LAMP);
    this.#describe(red / most, green / most, blue / most, opacity);
  }

  addVehicle(pose: Float32Array, at: number, [widthM, , lengthM]: Vector): void {
    const halfM = lengthM / 2;
    for (let part = BEAM; part <= FIRST_PAIR + 1; part++) {
      this.#add(pose[at]!, pose[at + 1]!, pose[at + 2]!, part);
      this.#describe(
        pose[at + 3]! * halfM,
        pose[at + 4]! * halfM,
        pose[at + 5]! * halfM,
        widthM / 2,
      );
    }
  }

  collect(pass: RenderPass): void {
    const count = this.mesh.geometry.instanceCount = this.#count;
    this.#count = 0;
    if (count === 0) return;
    sendInstances([this.#glares, this.#traits], count);
    pass.transparent.push(this.mesh);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  /** Past the most, each takes the place of the last. */
  #add(x: number, y: number, z: number, what: number): void {
    this.#count = Math.min(this.#count + 1, MOST_GLARES);
    this.#glares.setXYZW(this.#count - 1, x, y, z, what);
  }

  #describe(x: number, y: number, z: number, w: number): void {
    this.#traits.setXYZW(this.#count - 1, x, y, z, w);
  }
}

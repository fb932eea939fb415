import {
  BufferAttribute,
  DoubleSide,
  InstancedBufferGeometry,
  type IUniform,
  Mesh,
  ShaderMaterial,
} from "three";
import { LIGHT_GLSL } from "../shading/light_glsl.ts";

const HEAD = /* glsl */ `
${LIGHT_GLSL}
varying vec2 vCorner;
varying vec4 vColour;

// Puts this corner of a sprite, drawn out by streak. One that would be thinner than a pixel is fainter instead.
void placeSprite(vec3 point, vec3 streak, float widthM, vec3 light, float opacity) {
  vec3 seen = (viewMatrix * vec4(point, 1.0)).xyz;
  vec3 drawn = mat3(viewMatrix) * streak;
  float shownM = max(widthM, -seen.z * 3.0 / (screenPx.y * projectionMatrix[1][1]));
  vec2 along = normalize(drawn.xy - seen.xy * drawn.z / seen.z + vec2(0, 1e-6));
  seen += 0.5 * (drawn * position.y + shownM * vec3(along * position.y + vec2(along.y, -along.x) * position.x, 0));
  vCorner = position.xy;
  vColour = vec4(toFrame(light), opacity * (1.0 - fogAt(point)) * widthM / shownM);
  gl_Position = opacity > 0.0 ? projectionMatrix * vec4(seen, 1.0) : vec4(2, 2, 2, 1);
}`;

const ALL_VISIBLE = "float visibility() { return 1.0; }";

const FRAGMENT = /* glsl */ `
varying vec2 vCorner;
varying vec4 vColour;
void main() {
  float body = max(0.0, 1.0 - dot(vCorner, vCorner));
  gl_FragColor = vec4(vColour.rgb, vColour.a * body * body * visibility());
}`;

export type SpriteMesh = Mesh<InstancedBufferGeometry, ShaderMaterial>;

/** Many soft sprites in one draw call. `vertexShader` places each with `placeSprite`, and `fragmentHead` may hide it by its own `visibility`. */
export function spriteMesh(
  count: number,
  uniforms: Record<string, IUniform>,
  vertexShader: string,
  fragmentHead = ALL_VISIBLE,
): SpriteMesh {
  const geometry = new InstancedBufferGeometry()
    .setAttribute(
      "position",
      new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0), 3),
    )
    .setIndex([0, 1, 2, 2, 1, 3]);
  geometry.instanceCount = count;
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: HEAD + vertexShader,
    fragmentShader: fragmentHead + FRAGMENT,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
  });
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
}

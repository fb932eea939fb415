/** Dresses and poses the engine's own passenger, from its seed, all in the vertex shader. */
import { DoubleSide, ShaderMaterial } from "three";
import { SKY_COVER } from "../batching/batch_data.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { SHADE_GLSL } from "../shading/shade_glsl.ts";
import { EXTRAS, LIMBS, REGIONS } from "./body_geometry.ts";
import { STANCE_GLSL } from "./figure_batch.ts";

function palette(name: string, colours: string): string {
  const all = colours.split(" ").map((hex) =>
    `vec3(${
      [0, 2, 4].map((at) => ((parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2).toFixed(4))
    })`
  );
  return `vec3 ${name}(int which) { return vec3[](${all})[int(random(which) * ${all.length}.0)]; }`;
}

const VARYINGS = "varying vec3 vPoint, vNormal, vColour;\nflat varying vec2 vInside;";

const VERTEX = /* glsl */ `
${VARYINGS}${STANCE_GLSL}
attribute vec4 part;
uniform float clockS;
${palette("skinOf", "f1c9ab e8b694 e3b08c d9a07a c48a62 9a6444 6b4430")}
${palette("hairOf", "17120f 17120f 2a1c14 3d2a1b 5c3f26 8a6a3c c2a266 7c3a1c 8d8a86 cfccc6")}
${
  palette(
    "topOf",
    "1d2433 24262b 2f4a6b 56616b 6e2430 b23a32 3f5a44 b08a54 d9d2c2 d9a32e 2b7a86 7a5a8c 8f9498 c9683a 3d6fb0 161719",
  )
}
${palette("trousersOf", "1b1d22 23324a 2f4668 46608a 3a3d42 8a7b60 2a2622 575c50")}
${palette("shoesOf", "151515 151515 3d2618 e2e0da e2e0da 5a5d63")}

const float HIP = 0.9, KNEE = 0.48, SHOULDER = 1.39, ELBOW = 1.12, NECK = 1.5, SEAT = 0.54;

// A positive angle swings what hangs below the pivot forwards.
void swing(inout vec3 point, inout vec3 outward, float pivot, float angle) {
  mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  point.yz = turn * (point.yz - vec2(pivot, 0)) + vec2(pivot, 0);
  outward.yz = turn * outward.yz;
}

void main() {
  int limb = int(part.x), region = int(part.z), extra = int(part.w);
  float side = part.y, gait = stance.y, sat = smoothstep(0.0, 1.0, stance.z);
  bool isWoman = random(0) < 0.5, hasCoat = random(1) < 0.3;
  float height = (isWoman ? 0.9 : 0.97) + 0.08 * (random(2) + random(3)), girth = 0.92 + 0.3 * random(4) * random(4);
  float reading = float(random(5) < 0.4) * (1.0 - gait);
  bool isWorn = extra == ${EXTRAS.longHair} ? isWoman && random(6) < 0.8
    : extra == ${EXTRAS.coat} ? hasCoat && sat < 0.5
    : extra == ${EXTRAS.rucksack} ? random(7) < 0.25 && sat < 0.5
    : extra == ${EXTRAS.handbag} ? random(7) > 0.7 && sat < 0.5
    : extra == ${EXTRAS.hat} ? random(8) < 0.1
    : extra == ${EXTRAS.scarf} ? random(8) > 0.75
    : extra != ${EXTRAS.phone} || reading > 0.5;

  vec3 point = position, outward = normal;
  float cycle = stance.x * 6.2832 / STRIDE_M + (side > 0.0 ? 0.0 : 3.1416);
  float idle = sin(clockS * (0.35 + 0.3 * random(9)) + 40.0 * random(10));
  float holding = reading * (side > 0.0 ? 1.0 : sat);
  if (limb == ${LIMBS.shin}) swing(point, outward, KNEE, -gait * (0.1 + 0.85 * pow(max(0.0, cos(cycle + 0.45)), 1.5)) - sat * (1.3 + 0.35 * random(11)));
  if (limb == ${LIMBS.shin} || limb == ${LIMBS.thigh}) {
    swing(point, outward, HIP, gait * (0.12 + 0.4 * sin(cycle)) + sat * 1.46 + (1.0 - gait) * side * 0.14 * (random(11) - 0.5));
    point.x += side * (HIP - point.y) * 0.07 * random(12) * (1.0 - gait);
  }
  if (limb == ${LIMBS.forearm}) {
    swing(point, outward, ELBOW, mix(0.15 + 0.25 * gait + 0.85 * sat, 1.65, holding));
    point.x += side * min(0.0, point.z) * 0.5 * max(holding, sat);
  }
  if (limb >= ${LIMBS.arm}) swing(point, outward, SHOULDER, -0.36 * gait * sin(cycle) + 0.18 * max(holding, sat));
  if (limb == ${LIMBS.head}) {
    swing(point, outward, NECK, -0.4 * reading);
    float glance = (1.0 - reading) * (1.0 - 0.7 * gait) * 0.6 * idle * abs(idle);
    mat2 turn = mat2(cos(glance), sin(glance), -sin(glance), cos(glance));
    point.xz = turn * point.xz;
    outward.xz = turn * outward.xz;
  } else point.xz *= girth * vec2(isWoman ? mix(1.0, 0.88, smoothstep(1.0, 1.3, position.y)) : 1.0, 1.0);
  point.x += 0.012 * idle * point.y * (1.0 - sat);
  point.y -= gait * 0.035 * sin(cycle) * sin(cycle);
  point *= height;
  point.y -= sat * (HIP * height - SEAT);

  vec3 skin = skinOf(13), top = topOf(14), trousers = trousersOf(15);
  vColour = region == ${REGIONS.skin} ? skin
    : region == ${REGIONS.hair} ? hairOf(16) * min(1.0, 3.0 * skin.g + 0.1)
    : region == ${REGIONS.top} ? top
    : region == ${REGIONS.trousers} ? trousers
    : region == ${REGIONS.hips} ? (hasCoat ? top : trousers)
    : region == ${REGIONS.shoes} ? shoesOf(17)
    : region == ${REGIONS.bag} ? topOf(18) * 0.6
    : region == ${REGIONS.legs} ? (isWoman && hasCoat && random(19) < 0.5 ? skin * 0.7 : trousers)
    : region == ${REGIONS.sleeve} ? (!hasCoat && random(19) < 0.15 ? skin : top)
    : region == ${REGIONS.accent} ? topOf(20) + 0.08
    : vec3(0.012);
  mat4 toWorld = modelMatrix * instanceMatrix;
  vPoint = (toWorld * vec4(isWorn ? point : vec3(0, 1, 0), 1.0)).xyz;
  vNormal = mat3(toWorld) * outward;
  vInside = insideOf();
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
${VARYINGS}${SHADE_GLSL}
void main() {
  vec3 normal = normalize(vNormal);
  Surface surface = Surface(vColour, vec3(0), normal, normal, 0.85, 0.0, vec3(0.02), ${SKY_COVER.unknown}.0, 0.0, 0.0, vInside);
  gl_FragColor.rgb = shade(surface, vPoint);
  gl_FragColor.a = keptShare;
}
`;

export function bodyMaterials(
  { uniforms, isLowQuality }: Lighting,
): { lit: ShaderMaterial; depth: ShaderMaterial } {
  const shared = { uniforms: { ...uniforms }, vertexShader: VERTEX };
  return {
    lit: new ShaderMaterial({
      ...shared,
      fragmentShader: FRAGMENT,
      defines: { LOW_QUALITY: isLowQuality },
    }),
    depth: new ShaderMaterial({
      ...shared,
      fragmentShader: "void main() { gl_FragColor = vec4(0); }",
      colorWrite: false,
      side: DoubleSide,
    }),
  };
}

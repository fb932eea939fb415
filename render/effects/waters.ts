import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type Texture,
  Vector3,
} from "three";
import {
  type Bounds,
  boundsAround,
  boundsCentre,
  distanceToBounds,
  distanceToEdgeM,
  edgesOf,
  isWithinEdges,
  type Point,
  subtract,
  triangulateFace,
  type Vector,
} from "../../geometry/mod.ts";
import type { Water } from "../../packs/mod.ts";
import { intersectsFrustum, type Plane } from "../gpu/frustum.ts";
import { linearColour } from "../light/linear_colour.ts";
import { REFRACTION_DEPTH_M } from "../shading/depth_range.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { SHADE_GLSL } from "../shading/shade_glsl.ts";

const VERTEX = /* glsl */ `
varying vec3 vPoint;
void main() {
  vPoint = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}`;

const FRAGMENT = /* glsl */ `
${SHADE_GLSL}
uniform sampler2D noise, refractionMap;
uniform vec3 deep;
uniform float clarityM, waves;
varying vec3 vPoint;

void main() {
  vec2 place = (vPoint + worldEye).xz;
  vec2 slope = texture(noise, place / 64.0 + clockS * vec2(0.005, 0.0025)).gb +
    texture(noise, place.yx / 16.0 - clockS * vec2(0.01, 0.0175)).bg - 1.0;
  slope *= 0.4 * waves * (1.0 + wetness);
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)), toEye = normalize(-vPoint);
  vec3 reflectedRay = reflect(-toEye, normal);
  vec3 above = skyTowards(vec3(reflectedRay.x, abs(reflectedRay.y), reflectedRay.z));
  float sunny = 1.0;
#ifndef LOW_QUALITY
  sunny = sampleShadow(sunDepthMap, sunDepthMatrix, vPoint, 0.001);
#endif
  vec3 below = deep * (skyLight + sunLight * sunny * max(sunDirection.y, 0.0));
#ifndef LOW_QUALITY
  if (abs(vPoint.y - reflection.x) < 0.05) above = mix(above, sampleReflection(slope * vec2(0.06, 0.22), 0.06), reflection.y);
  // The bed is seen through the waves, unless what they would show stands in front of the water.
  float aheadM = 1.0 / gl_FragCoord.w;
  vec2 pixel = gl_FragCoord.xy / screenPx;
  vec4 bent = textureLod(refractionMap, pixel + slope * 2.0 / (aheadM + 10.0), 0.0);
  vec4 bed = bent.a * bent.a * ${REFRACTION_DEPTH_M}.0 > aheadM ? bent : textureLod(refractionMap, pixel, 0.0);
  float throughM = abs(bed.a * bed.a * ${REFRACTION_DEPTH_M}.0 - aheadM) * length(vPoint) / aheadM;
  below = mix(below, inverseToneMap(bed.rgb) * 0.8, exp(-throughM / clarityM));
#endif
  float reflected = 0.04 + 0.86 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0);
  vec3 light = mix(below, above, reflected) + sunLight * sunny * 0.01 * specularGgx(normal, sunDirection, toEye, 0.12);
  gl_FragColor = vec4(mix(toneMap(applyHaze(light, vPoint, 1.0)), fogColour, fogAt(vPoint)) + ditherAt(gl_FragCoord.xy), 1.0);
}`;

export interface WaterBody {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly bounds: Bounds;
  readonly water: Water;
}

/** How far it is across the map to the water's edge, or 0 over it. */
export function distanceToWaterM({ water: { outline } }: WaterBody, [x, , z]: Vector): number {
  const edges = edgesOf(outline);
  const point = [x, z] as Point;
  return isWithinEdges(edges, point)
    ? 0
    : edges.reduce((least, edge) => Math.min(least, distanceToEdgeM(edge, point)), Infinity);
}

/** Rivers and lakes. `refractionMap` is the image without them, and its depth. */
export class Waters {
  readonly bodies: readonly WaterBody[];

  constructor(
    waters: readonly Water[],
    { uniforms, isLowQuality }: Lighting,
    noise: Texture,
    refractionMap: IUniform,
  ) {
    this.bodies = waters.map((water) => {
      const corners = water.outline.map(([x, z]): Vector => [x, water.levelM, z]);
      const bounds = boundsAround(corners);
      const positions = Float32Array.from(
        corners.flatMap((corner) => subtract(corner, boundsCentre(bounds))),
      );
      const material = new ShaderMaterial({
        uniforms: {
          ...uniforms,
          refractionMap,
          noise: { value: noise },
          deep: { value: new Vector3(...linearColour(water.colour)) },
          clarityM: { value: water.clarityM },
          waves: { value: water.waves },
        },
        defines: { LOW_QUALITY: isLowQuality },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        side: DoubleSide,
      });
      const geometry = new BufferGeometry().setAttribute(
        "position",
        new BufferAttribute(positions, 3),
      )
        .setIndex(Array.from(triangulateFace(corners)));
      return {
        mesh: Object.assign(new Mesh(geometry, material), { frustumCulled: false }),
        bounds,
        water,
      };
    });
  }

  /** Those in view, put in place. */
  visible(frustum: readonly Plane[], eye: Vector, reachM: number): WaterBody[] {
    const visible = this.bodies.filter(({ bounds }) =>
      distanceToBounds(bounds, eye) < reachM && intersectsFrustum(frustum, bounds)
    );
    for (const { mesh, bounds } of visible) {
      mesh.matrixWorld.makeTranslation(...subtract(boundsCentre(bounds), eye));
    }
    return visible;
  }

  dispose(): void {
    for (const { mesh } of this.bodies) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }
}

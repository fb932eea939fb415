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
  edgesOfRings,
  isWithinEdges,
  joinBounds,
  type Point,
  subtract,
  triangulateRings,
  type Vector,
} from "../../geometry/mod.ts";
import { type Landscape, rowsOf } from "../../packs/mod.ts";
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
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
  vec3 toEye = normalize(-vPoint);
  vec3 reflectedRay = reflect(-toEye, normal);
  vec3 above = skyTowards(vec3(reflectedRay.x, abs(reflectedRay.y), reflectedRay.z));
  float sunny = 1.0;
#ifndef LOW_QUALITY
  sunny = sunAt(vPoint);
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
  below = mix(below, fromFrame(bed.rgb) * 0.8, exp(-throughM / clarityM));
#endif
  float reflected = 0.04 + 0.86 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0);
  vec3 light = mix(below, above, reflected) + sunLight * sunny * 0.01 * specularGgx(normal, sunDirection, toEye, 0.12);
  gl_FragColor = vec4(foggedToFrame(applyHaze(light, vPoint, 1.0), fogColour, fogAt(vPoint)), 1.0);
}`;

/** One level surface. */
export interface Pool {
  readonly rings: readonly (readonly Point[])[];
  readonly levelM: number;
  readonly bounds: Bounds;
}

/** Pools that look alike, and are drawn together. */
export interface WaterBody {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly bounds: Bounds;
  readonly pools: readonly Pool[];
}

/** How far it is across the map to the water's edge, or 0 over it. Beyond `reachM` it is not exact. */
export function distanceToWaterM(
  { rings, bounds }: Pool,
  [x, , z]: Vector,
  reachM: number,
): number {
  if (distanceToBounds(bounds, [x, bounds.min[1], z]) > reachM) return Infinity;
  const edges = edgesOfRings(rings);
  const point = [x, z] as Point;
  return isWithinEdges(edges, point)
    ? 0
    : edges.reduce((least, edge) => Math.min(least, distanceToEdgeM(edge, point)), Infinity);
}

function poolOf(rings: Pool["rings"], levelM: number): Pool {
  return { rings, levelM, bounds: boundsAround(rings[0]!.map(([x, z]) => [x, levelM, z])) };
}

/** Rivers and lakes. `refractionMap` is the image without them, and its depth. */
export class Waters {
  readonly bodies: readonly WaterBody[];

  constructor(
    { waters, sheets }: Landscape,
    { uniforms, isLowQuality }: Lighting,
    noise: Texture,
    refractionMap: IUniform,
  ) {
    const looks = [
      ...waters.map((water) => ({ water, pools: [poolOf([water.outline], water.levelM)] })),
      ...sheets.filter((sheet) => sheet.kind === "waters").map((water) => ({
        water,
        pools: rowsOf(water).map(({ rings, values }) => poolOf(rings, values.level)),
      })),
    ];
    this.bodies = looks.map(({ water, pools }) => {
      const bounds = joinBounds(pools.map((pool) => pool.bounds));
      const centre = boundsCentre(bounds);
      const positions = Float32Array.from(
        pools.flatMap(({ rings, levelM }) =>
          triangulateRings(rings).flat().flatMap(([x, z]) => subtract([x, levelM, z], centre))
        ),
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
      );
      return {
        mesh: Object.assign(new Mesh(geometry, material), { frustumCulled: false }),
        bounds,
        pools,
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

import { BackSide, type IUniform, Mesh, ShaderMaterial, SphereGeometry } from "three";
import { LIGHT_GLSL } from "../shading/light_glsl.ts";
import { CLOUD_GLSL } from "./cloud_glsl.ts";

const SEGMENTS = 112;
const RINGS = 40;

/** The last rings are all that is below the horizon, where the sky hardly changes. */
const RINGS_BELOW = 2;

const VARYINGS = /* glsl */ `
varying vec3 vSky, vCloud;
// Above 0 within a cloud, and above 1 where it hides all.
varying float vThickness;
// Its length is 1 at the edge of the sun.
varying vec3 vFromSun;
flat varying float vSunShown;
`;

const VERTEX = /* glsl */ `
${VARYINGS}${LIGHT_GLSL}${CLOUD_GLSL}
uniform float distanceM;
const float SUN_RAD = 0.014;
const float FOGGED_SKY_M = 600.0;

void main() {
  vec3 direction = position;
  float sunward = dot(direction, sunDirection);
  Clouds clouds = cloudsTowards(direction);
  vec3 clear = skyTowards(direction) + (sunLight + sunGlow) * (0.7 / (2.0 + 420.0 * (1.0 - sunward)));
  vec3 cloudy = mix(clear, cloudLight(clouds, sunward), smoothstep(0.0, 0.14, direction.y));
  vec3 hazy = skyTowards(vec3(direction.x, 0.3 * direction.y, direction.z));
  float haze = 1.0 - exp(-hazePerM * 70.0 / max(direction.y, 0.001));
  float fog = fogAt(direction * FOGGED_SKY_M / (1.0 + max(direction.y, 0.0)));
  vSky = mix(toneMap(mix(clear, hazy, haze)), fogColour, fog);
  vCloud = mix(toneMap(mix(cloudy, hazy, haze)), fogColour, fog);

  vec2 place = direction.xz / (max(direction.y, 0.0) + HORIZON_LIFT) * BASE_KM + driftKm();
  vThickness = (coverAt(place) - gapTowards(direction) - 0.04) / 0.11;
  vFromSun = (direction - sunDirection) / SUN_RAD;
  vSunShown = min(1.0, 4.0 * sunLight.r) * (1.0 - fogAt(sunDirection * FOGGED_SKY_M));

  // At a distance, it hides whatever is beyond.
  float depth = distanceM > 0.0 ? projectionMatrix[3][2] / distanceM - projectionMatrix[2][2] : 0.9999999;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * direction, 0.0);
  gl_Position.z = depth * gl_Position.w;
}`;

const FRAGMENT = /* glsl */ `
${VARYINGS}
void main() {
  float sun = vSunShown * clamp(2.0 - 2.0 * dot(vFromSun, vFromSun), 0.0, 1.0);
  gl_FragColor = vec4(mix(min(vSky + sun, 1.0), vCloud, smoothstep(0.0, 1.0, vThickness)), 1.0);
}`;

/** Its rings are closest by the horizon, as the clouds are. */
function domeGeometry(): SphereGeometry {
  const geometry = new SphereGeometry(1, SEGMENTS, RINGS);
  const points = geometry.deleteAttribute("normal").deleteAttribute("uv").getAttribute("position");
  for (let vertex = 0; vertex < points.count; vertex++) {
    const above = RINGS - RINGS_BELOW - Math.floor(vertex / (SEGMENTS + 1));
    const share = above / (above < 0 ? RINGS_BELOW : RINGS - RINGS_BELOW);
    const upRad = (Math.PI / 2) * share * (0.3 + 0.7 * share * share);
    const roundRad = (2 * Math.PI * (vertex % (SEGMENTS + 1) % SEGMENTS)) / SEGMENTS;
    const out = Math.cos(upRad);
    points.setXYZ(vertex, -out * Math.cos(roundRad), Math.sin(upRad), out * Math.sin(roundRad));
  }
  return geometry;
}

/** The lowest tier's sky, which has no stars. Only the edges of the clouds and the sun are worked out for each pixel. */
export function vertexSky(
  uniforms: Record<string, IUniform>,
): Mesh<SphereGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms,
    defines: { CLOUD_STEPS: 0 },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    side: BackSide,
    depthWrite: uniforms.distanceM!.value > 0,
  });
  return new Mesh(domeGeometry(), material);
}

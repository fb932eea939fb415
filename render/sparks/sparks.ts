import { AdditiveBlending, Vector4 } from "three";
import { addScaled, distance, subtract, type Vector } from "../../geometry/mod.ts";
import { vehiclesOf, type World } from "../../packs/mod.ts";
import { type SpriteMesh, spriteMesh } from "../effects/sprite_mesh.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { ShownCar } from "../inputs/shown_train.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import { ConductorMap, type ConductorPoint } from "./conductor_map.ts";
import { ARC_LIFE_S, collectorsOf, type ContactArc, findArcs } from "./find_arcs.ts";

const MOST_ARCS = 8;
const SPRITES_PER_ARC = 128;
const SEEN_M = 220;
/** The ends in sight are found again once the eye has gone this far. */
const FIND_AGAIN_M = 30;
/** The arc itself burns this long, and is drawn out by this share of its collector's travel. */
const FLASH_S = 0.16;
const DRAGGED_SHARE = 0.3;
const FLASH_POWER = 32;
/** Within this, how bright an arc is counts for more than how near it is. */
const NEAR_M = 5;

const VERTEX = /* glsl */ `
// For each arc: its place and age; its collector's velocity and its strength; its seed, height and brightness.
uniform vec4 places[${MOST_ARCS}], motions[${MOST_ARCS}], traits[${MOST_ARCS}];
const vec3 ARC_BLUE = vec3(0.3, 0.55, 1.0);
const float GRAVITY = 9.8;
const float DRAG_PER_S = 3.0;
const float BOUNCE = 0.35;
const float STREAK_S = 0.045;

vec3 randomsOf(vec3 seed) {
  seed = fract(seed * vec3(0.1031, 0.1030, 0.0973));
  seed += dot(seed, seed.yxz + 33.33);
  return fract((seed.xxy + seed.yxx) * seed.zyx);
}

void main() {
  int arc = gl_InstanceID / ${SPRITES_PER_ARC};
  int sprite = gl_InstanceID % ${SPRITES_PER_ARC};
  vec4 place = places[arc];
  vec4 motion = motions[arc];
  vec4 trait = traits[arc];
  vec3 drag = motion.xyz * ${DRAGGED_SHARE};
  // The first two are the arc's core and its halo.
  if (sprite < 2) {
    vec3 core = place.xyz + drag * min(place.w, ${FLASH_S});
    vec3 light = sprite == 0 ? 40.0 * mix(ARC_BLUE, vec3(1), 0.4) : 1.2 * ARC_BLUE;
    float widthM = (sprite == 0 ? 0.22 : 1.3) * sqrt(motion.w);
    placeSprite(core - normalize(core) * 0.5 * widthM, sprite == 0 ? drag * 0.05 : vec3(0), widthM, light, min(trait.z, 1.0));
    return;
  }
  vec3 aim = randomsOf(vec3(float(sprite) * 7.3, trait.x * 911.0, 17.0)) * 2.0 - 1.0;
  vec3 chance = randomsOf(vec3(trait.x * 577.0, 31.0, float(sprite) * 3.7));
  float bornS = chance.x * ${FLASH_S};
  float ageS = place.w - bornS;
  float share = ageS / mix(0.15, ${ARC_LIFE_S - FLASH_S}, chance.y);
  vec3 thrown = motion.xyz * (0.15 + 0.6 * chance.z) + (aim + vec3(0, 0.45, 0)) * 4.5;
  float slowed = exp(-DRAG_PER_S * max(ageS, 0.0));
  vec3 offset = drag * bornS + thrown * (1.0 - slowed) / DRAG_PER_S - vec3(0, 0.4 * GRAVITY * ageS * ageS, 0);
  vec3 velocity = thrown * slowed - vec3(0, 0.8 * GRAVITY * ageS, 0);
  float belowM = -trait.y - offset.y;
  if (belowM > 0.0) {
    offset.y = -trait.y + BOUNCE * belowM * exp(-belowM);
    velocity.y *= -BOUNCE * exp(-belowM);
  }
  bool isAlive = share >= 0.0 && share < 1.0 && float(sprite) < ${SPRITES_PER_ARC}.0 * motion.w;
  // Molten steel cools from white through yellow to a dull red.
  vec3 glow = mix(vec3(16, 8, 2.5), vec3(4, 0.7, 0.05), sqrt(clamp(share, 0.0, 1.0)));
  placeSprite(place.xyz + offset, velocity * STREAK_S, 0.022, glow, isAlive ? min(1.0, 3.0 - 3.0 * share) : 0.0);
}`;

/** It strikes at once, wavers, and dies away. */
function brightnessOf({ ageS, strength, seed }: ContactArc): number {
  const wavering = 0.8 + 0.2 * Math.cos(ageS * (60 + 40 * seed));
  return strength * wavering * Math.max(0, 1 - (ageS / FLASH_S) ** 2);
}

function vectors(): Vector4[] {
  return Array.from({ length: MOST_ARCS }, () => new Vector4());
}

/** The arcs and sparks of the collectors in sight, in one draw call, and the flash of the brightest on all round it. */
export class Sparks {
  readonly mesh: SpriteMesh;
  readonly #flash: LightUniforms["flash"];
  /** Absent if no train has a collector. */
  readonly #map: ConductorMap | undefined;
  readonly #topMOf: (car: ShownCar) => number;
  readonly #places = vectors();
  readonly #motions = vectors();
  readonly #traits = vectors();
  #ends: { readonly eye: Vector; readonly points: readonly ConductorPoint[] } | undefined;

  constructor(world: World, light: LightUniforms, topMOf: (car: ShownCar) => number) {
    const hasCollectors = vehiclesOf(world).some((vehicle) => collectorsOf(vehicle).length > 0);
    this.#map = hasCollectors ? new ConductorMap(world) : undefined;
    this.#flash = light.flash;
    this.#topMOf = topMOf;
    this.mesh = spriteMesh(SPRITES_PER_ARC, {
      ...light,
      places: { value: this.#places },
      motions: { value: this.#motions },
      traits: { value: this.#traits },
    }, VERTEX);
    this.mesh.material.blending = AdditiveBlending;
  }

  /** Says whether there is any to draw. */
  update(frameData: FrameData): boolean {
    const eye = frameData.camera.origin;
    const arcs = this.#find(frameData).sort((a, b) => a.ageS - b.ageS).slice(0, MOST_ARCS);
    let mostSeen = 0;
    this.#flash.value.w = 0;
    arcs.forEach((arc, order) => {
      const { origin, velocityMps, ageS, strength, seed, heightM } = arc;
      const brightness = brightnessOf(arc);
      const place = subtract(origin, eye);
      this.#places[order]!.set(...place, ageS);
      this.#motions[order]!.set(...velocityMps, strength);
      this.#traits[order]!.set(seed, heightM, brightness, 0);
      const seen = brightness / (NEAR_M + distance(origin, eye)) ** 2;
      if (seen <= mostSeen) return;
      mostSeen = seen;
      const core = addScaled(place, velocityMps, DRAGGED_SHARE * ageS);
      this.#flash.value.set(...core, FLASH_POWER * brightness);
    });
    this.mesh.geometry.instanceCount = arcs.length * SPRITES_PER_ARC;
    return arcs.length > 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #find({ trains, weather, camera: { origin: eye } }: FrameData): ContactArc[] {
    const map = this.#map;
    const near = trains.filter(({ cars, view }) =>
      view.speedMps !== 0 && cars.some(({ body }) => distance(body.origin, eye) < SEEN_M)
    );
    if (!map || near.length === 0) return [];
    if (!this.#ends || distance(this.#ends.eye, eye) > FIND_AGAIN_M) {
      this.#ends = { eye, points: map.endsNear(eye, SEEN_M) };
    }
    const around = { map, ends: this.#ends.points, weather, topMOf: this.#topMOf };
    return near.flatMap((train) => findArcs(train, around));
  }
}

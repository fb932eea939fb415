import {
  BufferAttribute,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type Texture,
} from "three";
import {
  dot,
  length,
  normalise,
  scale,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { Glass, Wiper } from "../../packs/mod.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { GLASS_FRAGMENT, GLASS_VERTEX, MOST_WIPERS } from "./glass_glsl.ts";
import type { GlassWeather } from "./glass_weather.ts";
import { TRACE_PLACES } from "./wiper_trace.ts";

export interface ShownPane {
  readonly glass: Glass;
  readonly frame: Transform;
  readonly weather: GlassWeather;
  /** The way that the air goes past it. */
  readonly wind: Vector;
}

const MOST_PANES = 48;
const ATTRIBUTES = {
  paneMiddle: 3,
  paneRight: 3,
  paneUp: 3,
  paneRain: 3,
  paneWind: 3,
  paneTraits: 4,
};
const PANE_FLOATS = Object.values(ATTRIBUTES).reduce((sum, count) => sum + count);
/** On a pane that faces the wind, lanes of drops widen by this share in a metre. */
const FANNING = 0.7;
/** Along a side, they sink this much for each metre that they are blown. */
const SINKING = 0.3;

/** Across and up a pane, the way that the wind drives drops; and how much they fan out. */
export function driftOn({ x, y, z }: Transform, wind: Vector): Vector {
  const facing = Math.max(0, dot(normalise(z), wind));
  const lift = dot(normalise(y), wind) + facing - SINKING * (1 - facing);
  const [across, up] = normalise([dot(normalise(x), wind), lift, 0]);
  return [across, up, FANNING * facing];
}

/** Draws the rain and the dirt on some panes, in one call. */
export class GlassPanes {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly #floats = new InstancedInterleavedBuffer(
    new Float32Array(MOST_PANES * PANE_FLOATS),
    PANE_FLOATS,
  )
    .setUsage(DynamicDrawUsage);
  readonly #wipers = {
    wiperPlaces: { value: new Float32Array(4 * MOST_WIPERS) },
    wiperPanes: { value: new Float32Array(MOST_WIPERS) },
    wiperMiddlesRad: { value: new Float32Array(MOST_WIPERS) },
    wiperSweepsRad: { value: new Float32Array(MOST_WIPERS) },
    wiperTraces: { value: new Float32Array(TRACE_PLACES * MOST_WIPERS) },
  };
  #wiperCount = 0;

  constructor(
    { uniforms, isLowQuality }: Lighting,
    noise: Texture,
    refractionMap: IUniform<Texture | null>,
  ) {
    const corners = Float32Array.of(-0.5, -0.5, 0, 0.5, -0.5, 0, -0.5, 0.5, 0, 0.5, 0.5, 0);
    const geometry = new InstancedBufferGeometry()
      .setAttribute("position", new BufferAttribute(corners, 3))
      .setIndex([0, 1, 2, 2, 1, 3]);
    let offset = 0;
    for (const [name, count] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#floats, count, offset));
      offset += count;
    }
    geometry.instanceCount = 1;
    const material = new ShaderMaterial({
      uniforms: { ...uniforms, ...this.#wipers, noise: { value: noise }, refractionMap },
      defines: { LOW_QUALITY: isLowQuality },
      vertexShader: GLASS_VERTEX,
      fragmentShader: GLASS_FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false });
  }

  get count(): number {
    return this.mesh.geometry.instanceCount;
  }

  clear(): void {
    this.mesh.geometry.instanceCount = this.#wiperCount = 0;
    this.#wipers.wiperPanes.value.fill(-1);
  }

  add({ glass, frame, weather, wind }: ShownPane, eye: Vector): void {
    const { count } = this;
    if (count === MOST_PANES || length(frame.x) * length(frame.y) === 0) return;
    this.#floats.set([
      ...subtract(frame.origin, eye),
      ...scale(frame.x, glass.widthM),
      ...scale(frame.y, glass.heightM),
      ...[weather.rainedS, weather.wetness, weather.blown],
      ...driftOn(frame, wind),
      ...[count, glass.dirt, weather.fallenM, weather.blownM],
    ], count * PANE_FLOATS);
    this.#floats.needsUpdate = true;
    for (const wiper of glass.wipers) this.#addWiper(wiper, length(frame.y), weather);
    this.mesh.geometry.instanceCount++;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #addWiper(wiper: Wiper, stretch: number, weather: GlassWeather): void {
    if (this.#wiperCount === MOST_WIPERS) return;
    const order = this.#wiperCount++;
    const { wiperPlaces, wiperPanes, wiperMiddlesRad, wiperSweepsRad, wiperTraces } = this.#wipers;
    const { pivot, innerM, outerM, fromRad, toRad } = wiper;
    const { sinceS } = weather.traceOf(wiper);
    wiperPlaces.value.set([...pivot, innerM, outerM].map((partM) => partM * stretch), 4 * order);
    wiperPanes.value[order] = this.count;
    wiperMiddlesRad.value[order] = (fromRad + toRad) / 2;
    wiperSweepsRad.value[order] = toRad - fromRad;
    for (let at = 0; at < TRACE_PLACES; at++) {
      wiperTraces.value[at * MOST_WIPERS + order] = sinceS[at]!;
    }
  }
}

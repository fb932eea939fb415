import { type IUniform, type Texture, Vector2, Vector3, Vector4 } from "three";
import { SHADE_SAMPLES } from "../light/line_shade.ts";
import { BEAM_VECTORS, MOST_BEAMS } from "./beam_glsl.ts";
import { MOST_SALOONS, SALOON_VECTORS } from "./cabin_glsl.ts";
import { DEPTH_MAP_COUNT } from "./depth_maps.ts";
import { PROBE_VECTORS } from "./probe_glsl.ts";
import { MOST_GLINTS } from "./weather_glsl.ts";

/** Where `worldEye` starts again. */
export const WRAP_M = 8192;

function uniform<Value>(value: Value): IUniform<Value> {
  return { value };
}

function vectors(count: number): IUniform<Float32Array> {
  return uniform(new Float32Array(4 * count));
}

/** Sets one of an array of `vec4`. */
export function writeVector(
  { value }: IUniform<Float32Array>,
  index: number,
  xyz: readonly number[],
  w = 0,
): void {
  value.set(xyz, 4 * index);
  value[4 * index + 3] = w;
}

/** What `SHADE_GLSL` and its parts read. Every material holds the same objects, so each is set once for all. */
export class LightUniforms {
  readonly gridIndex = uniform<Texture | null>(null);
  readonly gridColours = uniform<Texture | null>(null);
  readonly gridDirections = uniform<Texture | null>(null);
  /** The eye's place within the index's window, in metres. */
  readonly gridEye = uniform(new Vector3());
  readonly streetLamps = uniform<Texture | null>(null);
  /** The eye's place in the map of street lamps; and how brightly they burn. */
  readonly streetEye = uniform(new Vector4(0, 0, 0, 0));
  readonly lampGain = uniform(1);
  readonly litM = uniform(0);
  /** The eye's place in the world, wrapped so that it stays exact. */
  readonly worldEye = uniform(new Vector3());
  /** 1 under ground, and 0 in the open. */
  readonly eyeCover = uniform(0);
  readonly clockS = uniform(0);

  readonly sunDirection = uniform(new Vector3(0, 1, 0));
  readonly sunLight = uniform(new Vector3());
  readonly sunGlow = uniform(new Vector3());
  readonly skyLight = uniform(new Vector3());
  readonly groundLight = uniform(new Vector3());
  /** The share of the sky's light that a roof keeps off. */
  readonly roofShade = uniform(0);
  /** The share of the sun that reaches everything under a `<cover>`, with no shadows. */
  readonly coveredSun = uniform(0);
  readonly zenith = uniform(new Vector3());
  readonly horizon = uniform(new Vector3());
  readonly night = uniform(0);
  readonly hazePerM = uniform(0);
  readonly farM = uniform(0);
  readonly fogColour = uniform(new Vector3());
  /** How thick it is at the eye, and how much thicker each metre makes it. */
  readonly fogLine = uniform(new Vector2());
  /** Along the rail by the eye; or nothing, if it has no shade. */
  readonly lineAhead = uniform(new Vector3());
  readonly lineShades = uniform(new Float32Array(2 * (2 * SHADE_SAMPLES + 1)));
  /** Where the brightest arc is, and its power. */
  readonly flash = uniform(new Vector4(0, 0, 0, 0));
  readonly wetness = uniform(0);
  readonly snow = uniform(0);

  readonly headlightPosition = uniform(new Vector3());
  readonly headlightDirection = uniform(new Vector3());
  readonly headlightPower = uniform(0);

  readonly beams = vectors(MOST_BEAMS * BEAM_VECTORS);
  readonly beamCount = uniform(0);
  readonly glints = vectors(2 * MOST_GLINTS);
  readonly glintCount = uniform(0);

  readonly saloons = vectors(MOST_SALOONS * SALOON_VECTORS);
  readonly saloonCount = uniform(0);
  /** How bright the light from a saloon's windows is, which is 0 by day. */
  readonly windowGain = uniform(0);
  readonly cabLamp = uniform(new Vector4(0, 0, 0, 0));
  readonly cabAhead = uniform(new Vector3(0, 0, -1));
  /** Of the lamp that the cab is passing. */
  readonly passingDirection = uniform(new Vector3(0, 1, 0));
  readonly passingLight = uniform(new Vector3());

  readonly depthAtlas = uniform<Texture | null>(null);
  readonly depthMatrices = vectors(4 * DEPTH_MAP_COUNT);
  readonly depthTiles = vectors(DEPTH_MAP_COUNT);
  readonly depthTraits = vectors(DEPTH_MAP_COUNT);
  readonly lightAtlas = uniform<Texture | null>(null);
  readonly probes = vectors(2 * PROBE_VECTORS);
  readonly reflectionMap = uniform<Texture | null>(null);
  /** The reflecting plane's height above the eye; and how much it shows, which is 0 when there is none. */
  readonly reflection = uniform(new Vector2());
  /** Whether the frame holds the screen's colours, and not linear light. */
  readonly isFrameShown = uniform(true);
  readonly screenPx = uniform(new Vector2(1, 1));
}

export interface Lighting {
  readonly uniforms: LightUniforms;
  readonly isLowQuality: boolean;
}

import { type IUniform, Matrix4, type Texture, Vector2, Vector3 } from "three";
import { SHADE_SAMPLES } from "../light/line_shade.ts";

/** Where `worldEye` starts again. */
export const WRAP_M = 8192;

function uniform<Value>(value: Value): IUniform<Value> {
  return { value };
}

/** What `LIGHT_GLSL` and `SHADOW_GLSL` read. Every material holds the same objects, so each is set once for all. */
export class LightUniforms {
  readonly gridIndex = uniform<Texture | null>(null);
  readonly gridColours = uniform<Texture | null>(null);
  readonly gridDirections = uniform<Texture | null>(null);
  /** The eye's place within the index's window, in metres. */
  readonly gridEye = uniform(new Vector3());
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
  readonly wetness = uniform(0);
  readonly snow = uniform(0);

  readonly headlightPosition = uniform(new Vector3());
  readonly headlightDirection = uniform(new Vector3());
  readonly headlightPower = uniform(0);

  readonly sunDepthMap = uniform<Texture | null>(null);
  readonly sunDepthMatrix = uniform(new Matrix4());
  readonly skyOcclusionMap = uniform<Texture | null>(null);
  readonly skyOcclusionMatrix = uniform(new Matrix4());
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

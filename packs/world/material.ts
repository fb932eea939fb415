import type { Colour } from "../schema/declare.ts";
import type { Windows } from "./windows.ts";

export interface Lettering {
  readonly text: string;
  readonly align: "left" | "centre" | "right";
  readonly weight: number;
  readonly ink: Colour;
  /** Without it, all but the letters is clear. */
  readonly board?: Colour;
  readonly widthM: number;
  readonly heightM: number;
}

/** A panel that the engine draws. */
export interface Display {
  readonly shows: "departures" | "clock" | "line";
  readonly ink: Colour;
  readonly board: Colour;
  readonly widthM: number;
  readonly heightM: number;
  /** For departures: indexes into the world's stations, and into that station's stops. */
  readonly stop?: readonly [station: number, stop: number];
  /** For a line: its stations, and the one that this is. */
  readonly line?: readonly string[];
  readonly station?: string;
  /** The stations of a second line that parts from it further on. */
  readonly branch?: readonly string[];
}

/** A pack's own GLSL statements; either may be empty. */
export interface ShaderHook {
  readonly vertex: string;
  readonly colour: string;
  readonly file: string;
}

/** A further draw of a surface, with a pack's own GLSL. */
export interface MaterialPass extends ShaderHook {
  readonly blend: "over" | "add" | "multiply";
  readonly side: "front" | "back" | "both";
  /** An expression: the pass is skipped while it is 0. */
  readonly when?: string;
  /** Each is a `float` in the GLSL, whose value is an expression. */
  readonly parameters: readonly { readonly name: string; readonly value: string }[];
  readonly texture?: Texture;
}

/** How a video texture plays. Its texts are expressions. */
export interface VideoPlayback {
  /** It starts as this stops being 0. */
  readonly when?: string;
  /** The second of it that is shown. */
  readonly time?: string;
  readonly loops: boolean;
  readonly volume?: string;
}

/** Where a picture lies in a file that holds more, as a GLB does. */
export type ByteRange = readonly [offset: number, length: number];

export type AlphaMode = "opaque" | "cutout" | "blended";

export type Texture =
  /** `file` is absent when it could not be found. Without `tileM` the picture is stretched. */
  | {
    readonly kind: "file";
    readonly file?: string;
    readonly tileM?: readonly [number, number];
    /** How many times a stretched picture repeats each way. */
    readonly repeats?: readonly [number, number];
    /** Across, and up: whether its edge goes on, in place of a repeat. */
    readonly clamps?: readonly [boolean, boolean];
    readonly range?: ByteRange;
    readonly playback?: VideoPlayback;
  }
  | { readonly kind: "lettering"; readonly lettering: Lettering }
  | { readonly kind: "display"; readonly display: Display }
  /** Made by the engine, for the track and the ground that it draws itself. */
  | { readonly kind: "gravel" | "grain" | "oil"; readonly tileM: readonly [number, number] };

/** A value, times a texture if there is one. */
export interface MaterialChannel<Value> {
  readonly value: Value;
  readonly texture?: Texture;
}

/** A second picture on a surface: grime, scuffs or grain. */
export interface Wear {
  readonly texture: Texture;
  readonly amount: number;
  /** Painted on by its alpha, or multiplied in with white or middle grey as no change. */
  readonly blend: "over" | "multiply" | "shade";
  /** Where it covers the surface. Without them the surface keeps its own. */
  readonly roughness?: number;
  readonly metalness?: number;
  /** It is laid along the axes, and not by the surface's own coordinates. */
  readonly isProjected: boolean;
}

export interface Material {
  readonly diffuse: MaterialChannel<Colour>;
  readonly specular?: MaterialChannel<Colour>;
  readonly emissive?: MaterialChannel<Colour> & {
    readonly strength: number;
    readonly isNightly?: boolean;
    /** It glows as far as other light fails. */
    readonly isForDark?: boolean;
  };
  readonly roughness: MaterialChannel<number>;
  readonly metalness: MaterialChannel<number>;
  readonly transparency: MaterialChannel<number>;
  /** From an MTL file, where white is opaque. */
  readonly opacityMap?: Texture;
  /** From a glTF, which says. Otherwise it follows from the transparency and the picture. */
  readonly alphaMode?: AlphaMode;
  /** From a glTF: the least alpha of a cut-out, where that is above the usual. */
  readonly alphaCutoff?: number;
  /** Its light and shade are in its pictures already. */
  readonly isPainted?: boolean;
  /** Its colour is added to what is behind it. */
  readonly isAdditive?: boolean;
  /** It fades as the eye nears, and is half gone at `halfM`. */
  readonly fade?: { readonly halfM: number; readonly power: number };
  readonly ior?: number;
  readonly normal?: MaterialChannel<number>;
  /** Its value is in metres. */
  readonly height?: MaterialChannel<number>;
  /** Its value is how strongly the picture darkens. */
  readonly occlusion?: MaterialChannel<number>;
  readonly wear?: Wear;
  readonly windows?: Windows;
  readonly shader?: ShaderHook;
  readonly passes?: readonly MaterialPass[];
  readonly twoSided: boolean;
  readonly friction: number;
  readonly restitution: number;
  /** How fast it carries whoever stands on it, along its shape's −z. */
  readonly carryMps?: number;
}

/** What a shape with no material gets, and what fills in the parts that a material leaves out. */
export const PLAIN_MATERIAL: Material = {
  diffuse: { value: [0.75, 0.75, 0.75] },
  roughness: { value: 0.7 },
  metalness: { value: 0 },
  transparency: { value: 0 },
  twoSided: false,
  friction: 0.6,
  restitution: 0,
};

export function paint(colour: Colour, roughness = 0.7, metalness = 0): Material {
  return {
    ...PLAIN_MATERIAL,
    diffuse: { value: colour },
    roughness: { value: roughness },
    metalness: { value: metalness },
  };
}

/** A panel that shows a picture, lit from within by `glow`. */
export function faceMaterial(texture: Texture, glow: number): Material {
  return {
    ...PLAIN_MATERIAL,
    diffuse: { value: [1, 1, 1], texture },
    emissive: glow > 0 ? { value: [1, 1, 1], texture, strength: glow } : undefined,
  };
}

export function grained(base: Material, kind: "gravel" | "grain", tileM: number): Material {
  return { ...base, diffuse: { ...base.diffuse, texture: { kind, tileM: [tileM, tileM] } } };
}

export function texturesOf(material: Material): Texture[] {
  const { diffuse, specular, emissive, roughness, metalness, transparency, normal, height } =
    material;
  const channels = [
    diffuse,
    specular,
    emissive,
    roughness,
    metalness,
    transparency,
    normal,
    height,
    material.occlusion,
    material.wear,
    ...material.passes ?? [],
  ];
  return [...channels.map((channel) => channel?.texture), material.opacityMap].filter((texture) =>
    texture !== undefined
  );
}

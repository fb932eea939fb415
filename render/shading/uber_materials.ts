/**
 * The uber shader, as the three materials that draw nearly everything. Each vertex names a row of a table, which gives its
 * colours and its pictures in the atlas, so a whole station is a draw call or two.
 */
import { DoubleSide, ShaderMaterial, type Texture } from "three";
import type { AtlasUniforms } from "./atlas_glsl.ts";
import type { LightUniforms } from "./light_uniforms.ts";
import {
  CUTOUT_DEPTH_FRAGMENT,
  CUTOUT_DEPTH_VERTEX,
  litShaders,
  POSITION_VERTEX,
} from "./uber_glsl.ts";

export interface UberTextures {
  readonly table: Texture;
  /** Whether any row has more than the `PLAIN_LOOK`. The shaders are quicker if none has. */
  readonly hasLooks: boolean;
  /** Whether any row has a picture of roughness, metalness, occlusion or wear. */
  readonly hasFinishes: boolean;
  /** Whether the world has a town, with its windows and its street lamps. */
  readonly hasTown: boolean;
  readonly atlas: AtlasUniforms;
  readonly jointTexture: Texture;
}

/** The lowest tier's, for its facets. `cutout` and `blended` may have a picture for their glow. */
export type SiftedMaterials = Readonly<
  Record<"plain" | "pictured" | "cutout" | "blended", ShaderMaterial>
>;

/** What is `nightly` is drawn as `pictured` by day, and as `cutout` once its glow shows. */
export type SiftedAs = keyof SiftedMaterials | "nightly";

export class UberMaterials {
  readonly sifted: SiftedMaterials | undefined;
  /** Opaque, cut-out and blended. */
  readonly materials: readonly ShaderMaterial[];
  readonly opaqueDepth: ShaderMaterial;
  readonly cutoutDepth: ShaderMaterial;
  readonly wireframe: ShaderMaterial;

  constructor(
    { table, hasLooks, hasFinishes, hasTown, atlas, jointTexture }: UberTextures,
    light: LightUniforms,
    isLowQuality: boolean,
  ) {
    const uniforms = {
      table: { value: table },
      ...atlas,
      jointTexture: { value: jointTexture },
    };
    const litMaterial = (kind: string, defines: Record<string, number | boolean>): ShaderMaterial =>
      new ShaderMaterial({
        uniforms: { ...light, ...uniforms, firstJoint: { value: 0 } },
        defines: {
          ...defines,
          [`ALPHA_${kind}`]: true,
          HAS_LOOKS: hasLooks,
          HAS_FINISHES: hasFinishes,
          HAS_TOWN: hasTown,
        },
        ...litShaders(isLowQuality),
        transparent: kind === "BLENDED",
        premultipliedAlpha: kind === "BLENDED",
        depthWrite: kind !== "BLENDED",
        alphaToCoverage: kind === "CUTOUT" && !isLowQuality,
      });
    this.materials = ["OPAQUE", "CUTOUT", "BLENDED"].map((kind) =>
      litMaterial(kind, { PICTURES: 2 })
    );
    const sifted = (kind: string, pictures: number): ShaderMaterial =>
      litMaterial(kind, { IS_SIFTED: true, PICTURES: pictures });
    this.sifted = isLowQuality
      ? {
        plain: sifted("OPAQUE", 0),
        pictured: sifted("OPAQUE", 1),
        cutout: sifted("CUTOUT", 2),
        blended: sifted("BLENDED", 2),
      }
      : undefined;
    const depthOnly = { colorWrite: false, side: DoubleSide };
    const bare = {
      uniforms,
      vertexShader: POSITION_VERTEX,
      fragmentShader: "void main() { gl_FragColor = vec4(0.56, 0.72, 0.66, 1.0); }",
    };
    this.opaqueDepth = new ShaderMaterial({ ...depthOnly, ...bare });
    this.wireframe = new ShaderMaterial({ ...bare, wireframe: true });
    this.cutoutDepth = new ShaderMaterial({
      ...depthOnly,
      uniforms,
      defines: { HAS_LOOKS: hasLooks },
      vertexShader: CUTOUT_DEPTH_VERTEX,
      fragmentShader: CUTOUT_DEPTH_FRAGMENT,
    });
  }

  dispose(): void {
    for (
      const material of [
        ...this.materials,
        ...Object.values(this.sifted ?? {}),
        this.opaqueDepth,
        this.cutoutDepth,
        this.wireframe,
      ]
    ) {
      material.dispose();
    }
  }
}

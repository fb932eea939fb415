import {
  Color,
  DoubleSide,
  FrontSide,
  type Material as GpuMaterial,
  MeshLambertMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  SRGBColorSpace,
  Vector2,
  type WebGLProgramParametersWithUniforms,
} from "three";
import type { Colour, Material } from "../../packs/mod.ts";
import { type LampUniforms, lightByLamps } from "../light/lamp_shader.ts";
import type { TextureStore } from "./texture_store.ts";

/** three.js takes a bump's height as a slope on screen; this makes centimetres look like centimetres. */
const BUMP_PER_METRE = 100;

function linear([r, g, b]: Colour): Color {
  return new Color().setRGB(r, g, b, SRGBColorSpace);
}

/** Each corner lies at the billboard's centre, and its normal holds how far to move it right and up. */
function faceTheViewer(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader = shader.vertexShader.replace(
    "#include <project_vertex>",
    /* glsl */ `#include <project_vertex>
    vec3 upward = viewMatrix[1].xyz;
    vec3 rightward = normalize(cross(mvPosition.xyz, upward));
    mvPosition.xyz += rightward * normal.x + upward * normal.y;
    gl_Position = projectionMatrix * mvPosition;
    vNormal = cross(rightward, upward);`,
  );
}

/** In a pack white is clear, where in three.js it is opaque. */
function readAlphaAsTransparency(shader: WebGLProgramParametersWithUniforms): void {
  shader.fragmentShader = shader.fragmentShader.replace(
    "#include <alphamap_fragment>",
    /* glsl */ `diffuseColor.a = 1.0 - (1.0 - opacity) * texture2D(alphaMap, vAlphaMapUv).g;
    #ifdef USE_MAP
    diffuseColor.a *= sampledDiffuseColor.a;
    #endif`,
  );
}

/** All that does not depend on how a surface reflects. */
function surfaceParameters(
  material: Material,
  textures: TextureStore,
): MeshStandardMaterialParameters {
  const { diffuse, emissive, transparency, normal, height } = material;
  const isSign = diffuse.texture?.kind === "lettering";
  const hasClearParts = diffuse.texture !== undefined && textures.hasClearParts(diffuse.texture);
  const transparent = transparency.value > 0 || material.opacityMap !== undefined ||
    (isSign && hasClearParts);
  return {
    color: linear(diffuse.value),
    map: textures.get(diffuse.texture, "colour"),
    emissive: linear(emissive?.value ?? [0, 0, 0]),
    emissiveIntensity: emissive?.strength ?? 1,
    emissiveMap: textures.get(emissive?.texture, "colour"),
    normalMap: textures.get(normal?.texture, "data"),
    normalScale: new Vector2().setScalar(normal?.value ?? 1),
    bumpMap: textures.get(height?.texture, "data"),
    bumpScale: (height?.value ?? 0) * BUMP_PER_METRE,
    alphaMap: textures.get(transparency.texture ?? material.opacityMap, "data"),
    opacity: 1 - transparency.value,
    transparent,
    depthWrite: !transparent,
    alphaTest: hasClearParts && !transparent ? 0.5 : 0,
    side: material.twoSided ? DoubleSide : FrontSide,
    // A sign may lie flat on the wall that carries it.
    polygonOffset: isSign,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  };
}

function glossyMaterial(
  material: Material,
  surface: MeshStandardMaterialParameters,
  textures: TextureStore,
): GpuMaterial {
  const { specular, roughness, metalness, ior } = material;
  const parameters = {
    ...surface,
    roughness: roughness.value,
    roughnessMap: textures.get(roughness.texture, "data"),
    metalness: metalness.value,
    metalnessMap: textures.get(metalness.texture, "data"),
    dithering: true,
  };
  if (!specular && ior === undefined) return new MeshStandardMaterial(parameters);
  return new MeshPhysicalMaterial({
    ...parameters,
    ior: ior ?? 1.5,
    specularColor: linear(specular?.value ?? [1, 1, 1]),
    specularColorMap: textures.get(specular?.texture, "colour"),
  });
}

/** `coloured` takes a mesh's vertex colours too. */
type MaterialUse = "plain" | "billboard" | "coloured";

/** Equal materials are one material, so that the shapes that wear them can be drawn together. */
export class MaterialStore {
  readonly #textures: TextureStore;
  readonly #lamps: LampUniforms;
  readonly #keys = new WeakMap<Material, string>();
  readonly #byKey = new Map<string, GpuMaterial>();
  readonly #isMatte: boolean;

  constructor(textures: TextureStore, lamps: LampUniforms, isMatte: boolean) {
    this.#isMatte = isMatte;
    this.#textures = textures;
    this.#lamps = lamps;
  }

  get(material: Material, use: MaterialUse = "plain"): GpuMaterial {
    const look = this.#keys.get(material) ??
      JSON.stringify({ ...material, friction: 0, restitution: 0 });
    this.#keys.set(material, look);
    const key = `${use} ${look}`;
    let made = this.#byKey.get(key);
    if (!made) this.#byKey.set(key, made = this.#make(material, use));
    return made;
  }

  dispose(): void {
    for (const material of this.#byKey.values()) material.dispose();
  }

  #make(material: Material, use: MaterialUse): GpuMaterial {
    const shared = {
      ...surfaceParameters(material, this.#textures),
      vertexColors: use === "coloured",
    };
    const made = this.#isMatte
      ? new MeshLambertMaterial(shared)
      : glossyMaterial(material, shared, this.#textures);
    made.onBeforeCompile = (shader) => {
      lightByLamps(shader, this.#lamps);
      if (material.transparency.texture) readAlphaAsTransparency(shader);
      if (use === "billboard") faceTheViewer(shader);
    };
    made.customProgramCacheKey = () => `${use} ${Boolean(material.transparency.texture)}`;
    return made;
  }
}

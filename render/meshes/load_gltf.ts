import {
  Camera,
  Light,
  Line,
  LoadingManager,
  type Material as GpuMaterial,
  Mesh,
  type Object3D,
  Points,
  Texture,
  type WebGLRenderer,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import {
  GLTFLoader,
  type GLTFLoaderPlugin,
  type GLTFParser,
} from "three/addons/loaders/GLTFLoader.js";
import type { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { assetAddress, type MeshFile } from "../../packs/mod.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { patchMaterial } from "../shading/patch_material.ts";
import { drawPlaceholder } from "../textures/draw_patterns.ts";
import { textureFailure } from "../textures/image_store.ts";
import { ServedKtx2Loader } from "../textures/ktx2_loader.ts";
import { adaptMaterial, specularGlossiness } from "./gltf_materials.ts";
import type { LoadedMesh, Primitive } from "./loaded_mesh.ts";
import { restGeometries } from "./rest_geometry.ts";

interface GltfContext {
  readonly access: AssetAccess;
  readonly renderer: WebGLRenderer;
  readonly lighting: Lighting;
}

/** Beside the page, so that no other host is asked for them. */
const DRACO_FILES = { js: "draco_wasm_wrapper.js", wasm: "draco_decoder.wasm" };
const draco = new DRACOLoader().setDecoderPath(DRACO_FILES).setWorkerLimit(2);

/** One serves every file. Its textures stay compressed, in a format that the graphics card has. */
const ktx2 = new ServedKtx2Loader();

/** three.js goes on without a texture that will not decode. This says which it was. */
function reportingFailures(
  parser: GLTFParser,
  { file, links }: MeshFile,
  access: AssetAccess,
): GLTFLoaderPlugin {
  const load = parser.loadTextureImage.bind(parser);
  parser.loadTextureImage = async (index, source, loader) => {
    const texture = await load(index, source, loader);
    const linked = new Map(links).get(parser.json.images[source].uri);
    if (!texture) access.warn(textureFailure(linked ?? `${file} #${source}`));
    return texture;
  };
  return { name: "report-failures" };
}

/** The file can reach only what `check` found it to need. Any other address gives the placeholder. */
function loaderFor(mesh: MeshFile, { access, renderer }: GltfContext): GLTFLoader {
  const files = new Map(mesh.links.map(([address, file]) => [address.normalize("NFC"), file]));
  const manager = new LoadingManager().setURLModifier((address) => {
    if (/^(data|blob):/i.test(address)) return address;
    const file = files.get(address.normalize("NFC"));
    return file === undefined ? drawPlaceholder().toDataURL() : assetAddress(access.pack, file);
  });
  ktx2.detectSupport(renderer);
  const linkedKtx2: KTX2Loader = Object.assign(Object.create(ktx2), {
    load: (address: string, onLoad: () => void, _: unknown, onError: () => void) =>
      ktx2.load(manager.resolveURL(address), onLoad, undefined, onError),
  });
  return new GLTFLoader(manager)
    .setDRACOLoader(draco)
    .setMeshoptDecoder(MeshoptDecoder)
    .setKTX2Loader(linkedKtx2)
    .register(specularGlossiness)
    .register((parser) => reportingFailures(parser, mesh, access));
}

/** Its meshes. Its lights are hidden, since their number must never change, and so are its lines and points. */
function meshesOf(scene: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  scene.updateMatrixWorld(true);
  scene.traverse((object) => {
    // An animation finds a nameless node by its id, which a copy of the node would not share.
    object.name ||= object.uuid;
    object.visible = object.userData.gltfExtensions?.KHR_node_visibility?.visible !== false;
    if (object instanceof Mesh && object.geometry.hasAttribute("position")) meshes.push(object);
    else if ([Light, Camera, Line, Points].some((kind) => object instanceof kind)) {
      object.layers.disableAll();
    }
  });
  return meshes;
}

function isShown({ visible, parent }: Object3D): boolean {
  return visible && (!parent || isShown(parent));
}

/** However many nodes the file has, it is drawn with one call for each material. */
function mergedPrimitives(meshes: readonly Mesh[]): Primitive[] {
  const parts = meshes.filter(isShown).flatMap((mesh) =>
    restGeometries(mesh).map((geometry) => ({ geometry, material: mesh.material as GpuMaterial }))
  );
  const alike = Map.groupBy(
    parts,
    ({ geometry, material }) =>
      [
        material.uuid,
        ...Object.entries(geometry.attributes).map(([name, { itemSize }]) => name + itemSize),
      ].join(),
  );
  return Array.from(
    alike.values(),
    (group) => ({
      geometry: mergeGeometries(group.map(({ geometry }) => geometry)),
      material: group[0]!.material,
    }),
  );
}

export async function loadGltf(
  bytes: Uint8Array<ArrayBuffer>,
  mesh: MeshFile,
  context: GltfContext,
): Promise<LoadedMesh> {
  const { scene, animations } = await loaderFor(mesh, context).parseAsync(bytes.buffer, "");
  const meshes = meshesOf(scene);
  // Such a mesh is shaded flat, but the lowest tier lights its vertices, and would leave it black.
  for (const { geometry } of meshes) {
    if (!geometry.hasAttribute("normal")) geometry.computeVertexNormals();
  }
  const materials = new Set(meshes.map(({ material }) => material as GpuMaterial));
  for (const material of materials) {
    adaptMaterial(material, context.lighting.isLowQuality);
    patchMaterial(material, context.lighting);
  }
  const primitives = mergedPrimitives(meshes);
  return {
    primitives,
    animated: animations.length > 0 ? { scene, clips: animations } : undefined,
    dispose(): void {
      for (const { geometry } of [...primitives, ...meshes]) geometry.dispose();
      for (const material of materials) {
        for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
        material.dispose();
      }
    },
  };
}

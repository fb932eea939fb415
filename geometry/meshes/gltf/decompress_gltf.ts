import { GLB_BUFFER, type GLTF, type JSONDocument, Logger, WebIO } from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from "@gltf-transform/extensions";
import { MeshoptDecoder } from "meshoptimizer/decoder";
import type { GltfData } from "./accessors.ts";

const EXTENSIONS = [
  KHRDracoMeshCompression,
  EXTMeshoptCompression,
  KHRMeshQuantization,
  EXTMeshGPUInstancing,
];

let dracoDecoder: Promise<unknown> | undefined;

/** Only the geometry, with each buffer in hand, so that the library has no address to follow. */
function geometryOnly({ json, buffers }: GltfData): JSONDocument {
  const names = new Set<string>(EXTENSIONS.map((extension) => extension.EXTENSION_NAME));
  const bare: GLTF.IGLTF = {
    ...json,
    images: [],
    textures: [],
    materials: json.materials?.map(() => ({})),
    buffers: json.buffers?.map((buffer, index) => ({
      ...buffer,
      uri: buffers[index] && `buffer-${index}`,
    })),
  };
  // The ratified name of the meshopt extension has the same layout as the one that the library knows.
  const renamed: GLTF.IGLTF = JSON.parse(
    JSON.stringify(bare).replaceAll('"KHR_meshopt_compression"', '"EXT_meshopt_compression"'),
  );
  const resources = buffers.flatMap((bytes, index) =>
    bytes ? [[`buffer-${index}`, new Uint8Array(bytes)] as const] : []
  );
  return {
    json: {
      ...renamed,
      extensionsUsed: renamed.extensionsUsed?.filter((name) => names.has(name)),
      extensionsRequired: [],
    },
    resources: { [GLB_BUFFER]: new Uint8Array(), ...Object.fromEntries(resources) },
  };
}

function loadDracoDecoder(): Promise<unknown> {
  return dracoDecoder ??= import("draco3dgltf").then(({ default: draco }) =>
    draco.createDecoderModule()
  );
}

/** The same geometry, without Draco or meshopt. Its materials are blank, and in the same order. */
export async function decompressGltf(data: GltfData): Promise<GltfData> {
  const usesDraco = data.json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME);
  await MeshoptDecoder.ready;
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies({
      "meshopt.decoder": MeshoptDecoder,
      "draco3d.decoder": usesDraco ? await loadDracoDecoder() : undefined,
    });
  const read = await io.readJSON(geometryOnly(data));
  for (const extension of read.getRoot().listExtensionsUsed()) {
    if (extension.extensionName.endsWith("_compression")) extension.dispose();
  }
  const { json, resources } = await io.writeJSON(read);
  return { json, buffers: (json.buffers ?? []).map(({ uri }) => resources[uri!]) };
}

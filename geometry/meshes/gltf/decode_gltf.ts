import { GLB_BUFFER, type GLTF, type JSONDocument, Logger, WebIO } from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from "@gltf-transform/extensions";
import { MeshoptDecoder } from "meshoptimizer/decoder";
import { GeometryError } from "../../geometry_error.ts";
import type { MeshPiece } from "../mesh_piece.ts";
import { checkGltf } from "./check_gltf.ts";
import { scenePieces } from "./scene_pieces.ts";

const EXTENSIONS = [
  KHRDracoMeshCompression,
  EXTMeshoptCompression,
  KHRMeshQuantization,
  EXTMeshGPUInstancing,
];

/** Only the geometry, with each buffer in hand, so that the library has no address to follow. */
function geometryOnly(
  json: GLTF.IGLTF,
  buffers: readonly (Uint8Array | undefined)[],
): JSONDocument {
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

/**
 * The positions and faces of a glTF's default scene, at rest. `buffers` holds the bytes of each of its
 * buffers. Draco's decoder is made only if it is needed, since it is loaded differently on each platform.
 */
export async function decodeGltf(
  json: GLTF.IGLTF,
  buffers: readonly (Uint8Array | undefined)[],
  mostVertices: number,
  makeDracoDecoder: () => Promise<unknown>,
): Promise<MeshPiece[]> {
  checkGltf(json, buffers, mostVertices);
  const usesDraco = json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME);
  await MeshoptDecoder.ready;
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(
    EXTENSIONS,
  )
    .registerDependencies({
      "meshopt.decoder": MeshoptDecoder,
      "draco3d.decoder": usesDraco ? await makeDracoDecoder() : undefined,
    });
  const root = (await io.readJSON(geometryOnly(json, buffers))).getRoot();
  const pieces = scenePieces(root.getDefaultScene() ?? root.listScenes()[0]!, mostVertices);
  if (pieces.length === 0) throw new GeometryError("it has no faces");
  return pieces;
}

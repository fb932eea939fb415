import type { GLTF } from "@gltf-transform/core";
import { GeometryError } from "../../geometry_error.ts";
import type { MeshPiece } from "../mesh_piece.ts";
import { checkGltf } from "./check_gltf.ts";
import { scenePieces } from "./scene_pieces.ts";

/**
 * A glTF's default scene, at rest. `buffers` holds the bytes of each of its buffers. A piece names its
 * material by number.
 */
export async function decodeGltf(
  json: GLTF.IGLTF,
  buffers: readonly (Uint8Array | undefined)[],
  mostVertices: number,
): Promise<MeshPiece[]> {
  checkGltf(json, buffers, mostVertices);
  const isCompressed = json.extensionsUsed?.some((name) => name.endsWith("_compression"));
  const data = isCompressed
    ? await (await import("./decompress_gltf.ts")).decompressGltf({ json, buffers })
    : { json, buffers };
  const pieces = scenePieces(data, mostVertices);
  if (pieces.length === 0) throw new GeometryError("it has no faces");
  return pieces;
}

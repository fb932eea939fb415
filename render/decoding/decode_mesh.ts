import {
  decodeObj,
  decodeOgre,
  IDENTITY,
  mergeTriangles,
  type MeshPiece,
  pieceTriangles,
  type Triangles,
} from "../../geometry/mod.ts";
import { LIMITS, type MeshFile, type Message, messageOf, msg } from "../../packs/mod.ts";
import { fetchAsset } from "../inputs/asset_access.ts";

export type MeshSource = Pick<MeshFile, "file" | "format" | "links">;

/** The faces of a mesh file that share a material. */
export interface DecodedSurface {
  readonly material: string;
  readonly triangles: Triangles & Pick<MeshPiece, "colours">;
}

export interface DecodedMesh {
  /** At rest, and in the order of the file. There are none if it has a `failure`. */
  readonly surfaces: readonly DecodedSurface[];
  readonly failure?: Message;
}

export function meshFailure(file: string, error: unknown): Message {
  return msg("The mesh {file} cannot be drawn, so a placeholder stands in: {reason}", {
    file,
    reason: messageOf(error),
  });
}

async function gltfPieces(pack: string, bytes: Uint8Array, mesh: MeshSource): Promise<MeshPiece[]> {
  const { decodeGltf, readGltfJson } = await import("../../geometry/meshes/gltf/mod.ts");
  const { json, binary, embedded } = await readGltfJson(bytes);
  const links = new Map(mesh.links);
  const buffers = await Promise.all(
    (json.buffers ?? []).map(({ uri }) =>
      uri === undefined ? binary : embedded.get(uri) ?? fetchAsset(pack, links.get(uri)!)
    ),
  );
  return await decodeGltf(json, buffers, LIMITS.meshVertices);
}

/** Fetches a mesh file, and reads it with the same decoders as `check`. */
export async function decodeMesh(pack: string, mesh: MeshSource): Promise<DecodedMesh> {
  try {
    const bytes = await fetchAsset(pack, mesh.file);
    const pieces = mesh.format === "gltf"
      ? await gltfPieces(pack, bytes, mesh)
      : mesh.format === "obj"
      ? decodeObj(new TextDecoder().decode(bytes), LIMITS.meshVertices).pieces
      : decodeOgre(bytes, LIMITS.meshVertices);
    return {
      surfaces: pieces.map((piece) => ({
        material: piece.material,
        triangles: pieceTriangles(piece),
      })),
    };
  } catch (error) {
    return { surfaces: [], failure: meshFailure(mesh.file, error) };
  }
}

/** Each mesh as one surface, as a collider takes it. One that failed is left out. */
export function wholeMeshes(meshes: ReadonlyMap<string, DecodedMesh>): Map<string, Triangles> {
  return new Map(
    meshes.entries().filter(([, { failure }]) => !failure).map(([file, { surfaces }]) => [
      file,
      mergeTriangles(surfaces.map(({ triangles }) => ({ triangles, transform: IDENTITY }))),
    ]),
  );
}

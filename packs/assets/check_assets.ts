import {
  decodeOgre,
  emptyBounds,
  growBounds,
  IDENTITY,
  isOgreMesh,
  type MeshPiece,
  TooManyVerticesError,
} from "../../geometry/mod.ts";
import { type AssetUse, CONSEQUENCE, describeAsset } from "../compile/asset_finder.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { FileError, type PackFiles } from "../files/pack_files.ts";
import { LIMITS } from "../limits.ts";
import { joined, type Message, messageOf, msg } from "../messages/mod.ts";
import type { MeshFile } from "../world/mesh_file.ts";
import type { PictureFile } from "../world/picture_file.ts";
import { AssetReader, AssetRefusedError, isBadFile } from "./asset_reader.ts";
import { PictureChecker } from "./picture_checker.ts";
import type { MeshReading, ReadMesh } from "./mesh_reading.ts";
import { readObj } from "./read_obj.ts";
import { checkAudio } from "./check_audio.ts";
import { checkVideo } from "./check_texture.ts";

export interface CheckedMesh {
  readonly file: MeshFile;
  /** At rest, for exact bounds. */
  readonly pieces: readonly MeshPiece[];
}

export interface CheckedAssets {
  readonly meshes: readonly CheckedMesh[];
  readonly pictures: readonly PictureFile[];
}

export interface AssetChecking {
  readonly files: PackFiles;
  readonly packId: string;
  readonly problems: Problems;
}

/** A mesh is known by its first bytes, and failing that by its name. */
async function readMesh(reading: MeshReading): Promise<ReadMesh> {
  const bytes = reading.reader.read(reading.path);
  const head = new TextDecoder().decode(bytes.subarray(0, 64));
  const extension = /\.([^./]+)$/.exec(reading.path)?.[1]?.toLowerCase();
  if (head.startsWith("version https://git-lfs")) {
    throw new FileError(msg("it is only a Git LFS pointer to the real file"));
  }
  if (isOgreMesh(bytes) || extension === "mesh") {
    return { format: "ogre", pieces: decodeOgre(bytes, LIMITS.meshVertices) };
  }
  if (head.startsWith("glTF") || extension === "gltf" || extension === "glb") {
    const { readGltf } = await import("./read_gltf.ts");
    return await readGltf(bytes, reading);
  }
  if (extension === "obj") return readObj(bytes, reading);
  throw new FileError(msg("it is not glTF, GLB, OBJ or OGRE .mesh: export it as one of those"));
}

function summarise(
  file: string,
  { format, pieces, links = [], isPlain = true, materials = [], clips = [], morphTargets = [] }:
    ReadMesh,
): CheckedMesh {
  const bounds = emptyBounds();
  for (const { positions } of pieces) growBounds(bounds, positions, IDENTITY);
  const triangles = pieces.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  return {
    file: { file, format, triangles, ...bounds, links, isPlain, materials, clips, morphTargets },
    pieces,
  };
}

/** Opens each mesh, texture and recording. One that cannot be read is reported where it is first named. */
export async function checkAssets(
  uses: readonly AssetUse[],
  { files, packId, problems }: AssetChecking,
): Promise<CheckedAssets> {
  const reader = new AssetReader(files, packId);
  const pictures = new PictureChecker(reader);
  const meshes: CheckedMesh[] = [];
  for (const { path, holds, place, attribute } of uses) {
    const subject = describeAsset(holds, path);
    const warn = (trouble: Message): void =>
      problems.warn(place, joined([subject, trouble], " "), attribute);
    try {
      if (holds === "texture") pictures.checkFile(path);
      if (holds === "video") checkVideo(reader.read(path));
      if (holds === "sound") checkAudio(reader.read(path));
      if (holds === "mesh") {
        meshes.push(
          summarise(`${packId}/${path}`, await readMesh({ reader, pictures, path, warn })),
        );
      }
    } catch (error) {
      if (error instanceof AssetRefusedError || error instanceof TooManyVerticesError) {
        problems.error(
          place,
          msg("{subject} is refused: {reason}", { subject, reason: messageOf(error) }),
          attribute,
        );
      } else if (isBadFile(error)) {
        problems.warn(
          place,
          msg("{subject} cannot be read, so {consequence}: {reason}", {
            subject,
            consequence: CONSEQUENCE[holds],
            reason: messageOf(error),
          }),
          attribute,
        );
      } else throw error;
    }
  }
  return { meshes, pictures: pictures.found };
}

import type { MeshPiece } from "../../geometry/mod.ts";
import { quoted } from "../diagnostics/problems.ts";
import { type Message, messageOf, msg } from "../messages/mod.ts";
import type { MeshFile } from "../world/mesh_file.ts";
import { type AssetReader, AssetRefusedError, isBadFile } from "./asset_reader.ts";
import type { PictureChecker } from "./picture_checker.ts";

/** One mesh file being read. */
export interface MeshReading {
  readonly reader: AssetReader;
  readonly pictures: PictureChecker;
  readonly path: string;
  /** Something is amiss that still leaves the mesh fit to draw. It follows the mesh's name in a message. */
  warn(trouble: Message): void;
}

export interface ReadMesh
  extends
    Pick<MeshFile, "format">,
    Partial<Pick<MeshFile, "links" | "isPlain" | "materials" | "clips" | "morphTargets">> {
  readonly pieces: readonly MeshPiece[];
}

export function leavesPack(written: string, from: string): AssetRefusedError {
  return new AssetRefusedError(
    msg("{from} refers to {path}, which leaves the pack", {
      from: quoted(from),
      path: quoted(written),
    }),
  );
}

/** Whether a picture that a mesh uses can be drawn. If not, it says so. */
export function isValidTexture(
  reading: MeshReading,
  name: string,
  check: () => void = () => reading.pictures.checkFile(name),
): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof AssetRefusedError) {
      throw new AssetRefusedError(
        msg("its texture {name} is too large: {reason}", {
          name: quoted(name),
          reason: messageOf(error),
        }),
      );
    }
    if (!isBadFile(error)) throw error;
    reading.warn(
      msg("has a texture {name} that cannot be read, so a placeholder stands in: {reason}", {
        name: quoted(name),
        reason: messageOf(error),
      }),
    );
    return false;
  }
}

export function warnOfMissingTexture(reading: MeshReading, written: string): void {
  reading.warn(
    msg("has a texture {path} that is not in the pack, so a placeholder stands in", {
      path: quoted(written),
    }),
  );
}

import { decodeObj } from "../../geometry/mod.ts";
import { quoted } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Material, Texture } from "../world/material.ts";
import { decodeText } from "../files/decode_text.ts";
import {
  isValidTexture,
  leavesPack,
  type MeshReading,
  type ReadMesh,
  warnOfMissingTexture,
} from "./mesh_reading.ts";
import { parseMtl } from "./parse_mtl.ts";

const ABSOLUTE_PATH = /^([a-z]:)?[\\/]/i;

/**
 * Exporters write the path that a file had on the artist's own disk. Where that leads nowhere, a file
 * of the same name nearby is the one meant.
 */
function findExported({ reader }: MeshReading, written: string, from: string): string | undefined {
  const name = written.split(/[\\/]/).at(-1)!;
  const findings = [written, name, `textures/${name}`].map((path) => reader.find(path, from));
  const found = findings.find((finding) => finding.kind === "found");
  if (!found && findings[0]!.kind === "outside" && !ABSOLUTE_PATH.test(written)) {
    throw leavesPack(written, from);
  }
  return found?.path;
}

/** One `mtllib` may name several files, or one with spaces in its name, or one that was since renamed. */
function findLibraries(reading: MeshReading, written: string): string[] {
  const find = (name: string): string[] =>
    [findExported(reading, name.replace(/^"|"$/g, ""), reading.path) ?? []].flat();
  const namesake = reading.path.split("/").at(-1)!.replace(/(\.[^.]*)?$/, ".mtl");
  for (const names of [[written], written.split(/\s+/), [namesake]]) {
    const found = names.flatMap(find);
    if (found.length > 0) return found;
  }
  reading.warn(
    msg("has its materials in {path}, which is not in the pack, so it is plain", {
      path: quoted(written),
    }),
  );
  return [];
}

function readLibrary(reading: MeshReading, path: string): Map<string, () => Material> {
  const { reader } = reading;
  const textures = new Map<string, Texture>();
  const findTexture = (written: string): Texture => {
    const found = findExported(reading, written, path);
    if (found === undefined) warnOfMissingTexture(reading, written);
    const isValid = found !== undefined && isValidTexture(reading, found);
    return { kind: "file", file: isValid ? `${reader.packId}/${found}` : undefined };
  };
  return parseMtl(decodeText(reader.read(path)).text, (written) => {
    if (!textures.has(written)) textures.set(written, findTexture(written));
    return textures.get(written)!;
  });
}

export function readObj(bytes: Uint8Array, reading: MeshReading): ReadMesh {
  const { pieces, libraries } = decodeObj(decodeText(bytes).text, LIMITS.meshVertices);
  const paths = new Set(
    [...new Set(libraries)].flatMap((written) => findLibraries(reading, written)),
  );
  const known = new Map([...paths].flatMap((path) => [...readLibrary(reading, path)]));
  const materials = pieces.flatMap(({ material: name }) => {
    const make = known.get(name) ??
      known.entries().find(([other]) => other.toLowerCase() === name.toLowerCase())?.[1];
    if (!make && paths.size > 0 && !/^\(?(null|none|default|)\)?$/i.test(name)) {
      reading.warn(
        msg("uses the material {name}, which its MTL does not have, so that part is plain", {
          name: quoted(name),
        }),
      );
    }
    return make ? [[name, make()] as const] : [];
  });
  return { format: "obj", pieces, materials };
}

import { NodeIO } from "@gltf-transform/core";
import { decode } from "fast-png";
import { readGltfJson } from "../../geometry/meshes/gltf/mod.ts";
import { Download } from "../../importers/openbve/conversion/download.ts";
import { ImportReport } from "../../importers/openbve/conversion/import_report.ts";
import { Media } from "../../importers/openbve/media/media.ts";
import { ObjectLibrary } from "../../importers/openbve/objects/object_library.ts";
import { english, memoryFiles } from "../../packs/mod.ts";

/** The libraries of a conversion of `{ path: text or bytes }`, and the files that they write. */
export function converting(files, prefix = "route") {
  const entries = Object.entries(files).map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return [path, { sizeBytes: bytes.length, read: () => bytes }];
  });
  const written = {};
  const report = new ImportReport();
  const conversion = {
    download: new Download(memoryFiles(new Map(entries))),
    output: { write: (path, content) => written[path] = content },
    prefix,
    report,
    task: { signal: new AbortController().signal, report() {} },
  };
  const media = new Media(conversion);
  const objects = new ObjectLibrary(conversion, media);
  return {
    media,
    objects,
    report,
    /** All that was not simply converted, each with its first line. */
    notes: () =>
      report.entries.filter(({ outcome }) => outcome !== "converted")
        .map(({ what, places: [{ line }] }) => english(what) + (line ? ` (${line})` : "")),
    async finish() {
      objects.finish();
      await media.finish();
      return written;
    },
  };
}

/** Each pixel as `[red, green, blue, alpha]`. */
export function pixelsOfPng(bytes) {
  const { data, channels, palette } = decode(bytes, { checkCrc: true });
  return Array.from({ length: data.length / channels }, (_, index) => {
    const [red, green, blue, alpha = 255] = palette?.[data[index]] ??
      data.subarray(index * channels, (index + 1) * channels);
    return [red, green, blue, alpha];
  });
}

/** The first of some files as another library reads it back: its primitives, each with its triangles' corners. */
export async function convertedMesh(files, options) {
  const { objects, finish, notes, report } = converting(files);
  objects.modelOf(Object.keys(files)[0], options);
  const written = await finish();
  const glb = Object.entries(written).find(([path]) => path.endsWith(".glb"))?.[1];
  if (!glb) return { primitives: [], notes: notes() };
  const { json, binary } = await readGltfJson(glb);
  const pictures = (json.images ?? []).map(({ uri }) => [uri, written[uri.replace("..", "route")]]);
  const document = await new NodeIO().readJSON({
    json: structuredClone(json),
    resources: { "@glb.bin": binary, ...Object.fromEntries(pictures) },
  });
  const primitives = document.getRoot().listMeshes()[0].listPrimitives().map((primitive) => {
    const corners = (name) =>
      Array.from(
        primitive.getIndices().getArray(),
        (index) =>
          primitive.getAttribute(name).getElement(index, []).map((part) =>
            Number(part.toFixed(4)) + 0
          ),
      );
    return {
      positions: corners("POSITION"),
      normals: corners("NORMAL"),
      uvs: corners("TEXCOORD_0"),
      material: primitive.getMaterial(),
    };
  });
  return { primitives, notes: notes(), report };
}

export function littleEndian(size, ...values) {
  return values.flatMap((value) =>
    Array.from({ length: size }, (_, byte) => value >>> 8 * byte & 255)
  );
}

/** `rows` are as stored, and are padded here unless they are run lengths. Palette entries are red, green and blue. */
export function bmpOf(
  { width, height, depth, rows, palette = [], compression = 0, masks = [], isOs2, offset },
) {
  const header = isOs2 ? [...littleEndian(4, 12), ...littleEndian(2, width, height, 1, depth)] : [
    ...littleEndian(4, 40, width, height),
    ...littleEndian(2, 1, depth),
    ...littleEndian(4, compression, 0, 0, 0, palette.length, 0, ...masks),
  ];
  const table = palette.flatMap(([red, green, blue]) => [blue, green, red, ...isOs2 ? [] : [0]]);
  const isRunLengths = compression === 1 || compression === 2;
  const pixels = rows.flatMap((
    row,
  ) => [...row, ...Array(isRunLengths ? 0 : -row.length & 3).fill(0)]);
  const start = offset ?? 14 + header.length + table.length;
  return Uint8Array.of(66, 77, ...littleEndian(4, 0, 0, start), ...header, ...table, ...pixels);
}

import { decodeGltf, type GltfJson, readGltfJson } from "../../geometry/meshes/gltf/mod.ts";
import { quoted } from "../diagnostics/problems.ts";
import { FileError } from "../files/pack_files.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import { AssetRefusedError, isBadFile } from "./asset_reader.ts";
import { checkTexture } from "./check_texture.ts";
import { type GltfImage, plainGltfMaterials } from "./gltf_material.ts";
import {
  isValidTexture,
  leavesPack,
  type MeshReading,
  type ReadMesh,
  warnOfMissingTexture,
} from "./mesh_reading.ts";

function percentDecoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Addresses should be percent-encoded, and often are not. */
function findAddress({ reader, path }: MeshReading, address: string): string | undefined {
  const findings = [percentDecoded(address), address].map((written) => reader.find(written, path));
  if (findings[0]!.kind === "outside") throw leavesPack(address, path);
  return findings.find((finding) => finding.kind === "found")?.path;
}

interface Buffer {
  readonly bytes?: Uint8Array;
  /** The file that holds it, and where it begins there. Absent for a `data:` address. */
  readonly held?: { readonly path: string; readonly offset: number };
}

function readBuffers(reading: MeshReading, gltf: GltfJson, links: Map<string, string>): Buffer[] {
  const { reader, path } = reading;
  return (gltf.json.buffers ?? []).map(({ uri }, index) => {
    if (uri === undefined) {
      return index === 0 ? { bytes: gltf.binary, held: { path, offset: gltf.binaryOffset } } : {};
    }
    if (gltf.embedded.has(uri)) return { bytes: gltf.embedded.get(uri) };
    const found = findAddress(reading, uri);
    if (found === undefined) {
      throw new FileError(
        msg("its data is in {uri}, which is not in the pack", { uri: quoted(uri) }),
      );
    }
    links.set(uri, `${reader.packId}/${found}`);
    return { bytes: reader.read(found), held: { path: found, offset: 0 } };
  });
}

function readLinkedImage(reading: MeshReading, uri: string): GltfImage {
  const found = findAddress(reading, uri);
  if (found === undefined) warnOfMissingTexture(reading, uri);
  else if (/\.(tga|webm)$/i.test(found)) {
    reading.warn(
      msg("has a texture {uri} of a kind that glTF cannot use, so a placeholder stands in", {
        uri: quoted(uri),
      }),
    );
  } else if (isValidTexture(reading, found)) return { file: `${reading.reader.packId}/${found}` };
  return {};
}

/** Nothing for one that only three.js's loader can reach. */
function readImages(
  reading: MeshReading,
  { json, embedded }: GltfJson,
  buffers: readonly Buffer[],
): (GltfImage | undefined)[] {
  return (json.images ?? []).map(({ uri, bufferView = -1, name, mimeType }, index) => {
    // The browser takes this by an extension, or else takes the ordinary picture that it stands beside.
    if (/avif$/i.test(mimeType ?? uri ?? "")) return undefined;
    if (uri !== undefined && !embedded.has(uri)) return readLinkedImage(reading, uri);
    const label = `${name ?? "image"} (number ${index})`;
    const { buffer = -1, byteOffset = 0, byteLength = 0 } = json.bufferViews?.[bufferView] ?? {};
    const { bytes = new Uint8Array(), held } = buffers[buffer] ?? {};
    const own = uri ? embedded.get(uri)! : bytes.subarray(byteOffset, byteOffset + byteLength);
    if (uri || !held) return void isValidTexture(reading, label, () => checkTexture(own, ""));
    const range = [held.offset + byteOffset, byteLength] as const;
    const check = (): void => reading.pictures.checkWithin(held.path, range, own);
    return isValidTexture(reading, label, check)
      ? { file: `${reading.reader.packId}/${held.path}`, range }
      : {};
  });
}

async function readUnguarded(bytes: Uint8Array, reading: MeshReading): Promise<ReadMesh> {
  const gltf = await readGltfJson(bytes);
  const { json } = gltf;
  const links = new Map<string, string>();
  const buffers = readBuffers(reading, gltf, links);
  const pieces = await decodeGltf(json, buffers.map(({ bytes }) => bytes), LIMITS.meshVertices);
  const images = readImages(reading, gltf, buffers);
  const materials = plainGltfMaterials(json, images, pieces);
  if (materials) return { format: "gltf", pieces, links: [...links], materials };

  json.images?.forEach(({ uri }, index) => {
    const file = images[index]?.file;
    if (uri !== undefined && file !== undefined) links.set(uri, file);
  });
  const clips = (json.animations ?? []).map(({ name }, index) =>
    String(name || index + 1).normalize("NFC")
  );
  const morphTargets = (json.meshes ?? []).flatMap(({ extras }) => extras?.targetNames ?? [])
    .map((name) => String(name).normalize("NFC"));
  return { format: "gltf", pieces, links: [...links], isPlain: false, clips, morphTargets };
}

export async function readGltf(bytes: Uint8Array, reading: MeshReading): Promise<ReadMesh> {
  try {
    return await readUnguarded(bytes, reading);
  } catch (error) {
    if (error instanceof AssetRefusedError || isBadFile(error)) throw error;
    // JSON can hold anything where glTF wants a list or an index, and a decoder can throw anything.
    const isExplained = error instanceof Error && error.constructor === Error &&
      !error.message.includes("undefined");
    throw new FileError(
      msg("it is not valid glTF: {reason}", {
        reason: isExplained ? error.message : msg("its parts do not fit together"),
      }),
    );
  }
}

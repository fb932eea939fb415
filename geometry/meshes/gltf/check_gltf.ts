/** Checks a glTF's counts and its tree before any library allocates or recurses by them. */
import type { GLTF } from "@gltf-transform/core";
import { GeometryError } from "../../geometry_error.ts";
import { requireCornerRoom } from "../mesh_piece.ts";
import { COMPONENTS, PARTS } from "./accessors.ts";

/** The extensions that a file may insist on. Any other that it only uses is passed over. */
const DRAWABLE = new RegExp(
  "^(KHR_(draco_mesh_compression|mesh_quantization|meshopt_compression|texture_transform|texture_basisu|lights_punctual|node_visibility|materials_\\w+)" +
    "|EXT_(meshopt_compression|mesh_gpu_instancing|texture_webp|texture_avif))$",
);

const DEEPEST_NODE = 500;
/** Room for a generous set of attributes, morph targets and animation for each vertex allowed. */
const NUMBERS_PER_VERTEX = 40;

interface Packed {
  readonly buffer: number;
  readonly byteOffset?: number;
  readonly byteLength: number;
  readonly count?: number;
  readonly byteStride?: number;
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function checkViews(
  { bufferViews = [] }: GLTF.IGLTF,
  buffers: readonly (Uint8Array | undefined)[],
  mostVertices: number,
): void {
  let unpackedBytes = 0;
  bufferViews.forEach((view, index) => {
    const compressed =
      (view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression) as
        | Packed
        | undefined;
    const { buffer, byteOffset = 0, byteLength } = compressed ?? view;
    const held = buffers[buffer]?.length ?? 0;
    if (!isCount(byteOffset) || !isCount(byteLength) || byteOffset + byteLength > held) {
      throw new GeometryError(
        "it is cut short or damaged: buffer view {index} does not lie within the {held} bytes of its buffer",
        { index, held },
      );
    }
    if (compressed) unpackedBytes += compressed.count! * compressed.byteStride!;
  });
  if (!(unpackedBytes <= mostVertices * NUMBERS_PER_VERTEX * 4)) {
    throw new GeometryError("its compressed data claims an impossible size");
  }
}

function checkAccessors(
  { accessors = [], bufferViews = [] }: GLTF.IGLTF,
  mostVertices: number,
): void {
  let numbers = 0;
  accessors.forEach(({ count, type, componentType, bufferView, byteOffset = 0, sparse }, index) => {
    const bytes = PARTS[type]! * (COMPONENTS[componentType]?.bytes ?? 0);
    const view = bufferView === undefined ? undefined : bufferViews[bufferView];
    const end = byteOffset + (view?.byteStride ?? bytes) * (count - 1) + bytes;
    const fits = bufferView === undefined || (view !== undefined && end <= view.byteLength);
    if (!isCount(count) || !(bytes > 0) || !fits || (sparse && !(sparse.count <= count))) {
      throw new GeometryError(
        "it is damaged: accessor {index} claims {count} values, and the bytes for them are not there",
        { index, count: Number(count) || 0 },
      );
    }
    requireCornerRoom(count, mostVertices);
    numbers += count * PARTS[type]!;
  });
  requireCornerRoom((numbers * 6) / NUMBERS_PER_VERTEX, mostVertices);
}

function checkTree({ nodes = [], scenes = [] }: GLTF.IGLTF): void {
  const parents = new Map<number, number>();
  nodes.forEach(({ children = [] }, parent) => {
    for (const child of children) {
      if (!nodes[child] || parents.has(child)) {
        throw new GeometryError("it is damaged: node {child} is missing, or has two parents", {
          child,
        });
      }
      parents.set(child, parent);
    }
  });
  for (const node of nodes.keys()) {
    let depth = 0;
    for (let above = parents.get(node); above !== undefined; above = parents.get(above)) {
      if (++depth > DEEPEST_NODE) {
        throw new GeometryError(
          "its nodes hold themselves, or nest more than {limit} deep",
          { limit: DEEPEST_NODE },
        );
      }
    }
  }
  if (scenes.length === 0) throw new GeometryError("it has no scene");
}

export function checkGltf(
  json: GLTF.IGLTF,
  buffers: readonly (Uint8Array | undefined)[],
  mostVertices: number,
): void {
  const unknown = json.extensionsRequired?.find((name) => !DRAWABLE.test(name));
  if (unknown !== undefined) {
    throw new GeometryError("it requires the extension {extension}, which is not supported", {
      extension: unknown,
    });
  }
  checkViews(json, buffers, mostVertices);
  checkAccessors(json, mostVertices);
  checkTree(json);
}

import type { GLTF } from "@gltf-transform/core";
import { writeTransformed } from "../../shapes/merge_triangles.ts";
import {
  IDENTITY,
  isMirrored,
  multiply,
  normalTransform,
  type Transform,
  transformPoint,
} from "../../transform.ts";
import { addScaled, ORIGIN, vectorAt } from "../../vector.ts";
import {
  countingUp,
  type MeshPiece,
  requireCornerRoom,
  requireVertexRoom,
  triangleCorners,
  validPiece,
} from "../mesh_piece.ts";
import { floatsAt, type GltfData, indicesAt } from "./accessors.ts";
import { localTransform, matrixTransform, NodeTree } from "./node_tree.ts";
import { toSrgb } from "./to_srgb.ts";

const TOPOLOGIES: Readonly<Record<number, "list" | "strip" | "fan">> = {
  4: "list",
  5: "strip",
  6: "fan",
};
const JOINTS_PER_VERTEX = 4;

/** Where a node's mesh is drawn: once, or once for each of its instances. */
function* placesOf(data: GltfData, node: GLTF.INode, world: Transform): Generator<Transform> {
  const { attributes } = (node.extensions?.EXT_mesh_gpu_instancing ?? {}) as {
    attributes?: Record<string, number>;
  };
  if (!attributes) return yield world;
  const translations = floatsAt(data, attributes.TRANSLATION, 3);
  const rotations = floatsAt(data, attributes.ROTATION, 4);
  const scales = floatsAt(data, attributes.SCALE, 3);
  const count = data.json.accessors![Object.values(attributes)[0]!]?.count ?? 0;
  for (let index = 0; index < count; index++) {
    const element = (values: Float32Array | undefined, width: number): number[] | undefined =>
      values && [...values.subarray(index * width, (index + 1) * width)];
    yield multiply(
      world,
      localTransform({
        translation: element(translations, 3),
        rotation: element(rotations, 4),
        scale: element(scales, 3),
      }),
    );
  }
}

/** Moves `positions` to where its morph targets rest, and gives whether any does. */
function morph(
  data: GltfData,
  positions: Float32Array,
  { targets = [] }: GLTF.IMeshPrimitive,
  weights: readonly number[] = [],
): boolean {
  const weighed = targets.flatMap((target, index) => {
    const moves = weights[index] ? floatsAt(data, target.POSITION, 3) : undefined;
    return moves ? { moves, weight: weights[index]! } : [];
  });
  for (const { moves, weight } of weighed) {
    moves.forEach((move, at) => positions[at]! += move * weight);
  }
  return weighed.length > 0;
}

/** Moves `positions` to where its joints rest, and gives whether it has any. */
function skin(
  data: GltfData,
  positions: Float32Array,
  { attributes }: GLTF.IMeshPrimitive,
  { joints, inverseBindMatrices }: GLTF.ISkin,
  tree: NodeTree,
): boolean {
  const slots = floatsAt(data, attributes.JOINTS_0, JOINTS_PER_VERTEX);
  const weights = floatsAt(data, attributes.WEIGHTS_0, JOINTS_PER_VERTEX);
  if (!slots || !weights) return false;
  const unbinds = floatsAt(data, inverseBindMatrices, 16);
  const poses = joints.map((joint, index) =>
    multiply(tree.transformOf(joint), unbinds ? matrixTransform(unbinds, index * 16) : IDENTITY)
  );
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    let sum = ORIGIN;
    for (let at = vertex * JOINTS_PER_VERTEX; at < (vertex + 1) * JOINTS_PER_VERTEX; at++) {
      const posed = transformPoint(poses[slots[at]!] ?? IDENTITY, vectorAt(positions, vertex));
      sum = addScaled(sum, posed, weights[at]!);
    }
    positions.set(sum, vertex * 3);
  }
  return true;
}

function transformed(vectors: Float32Array, transform: Transform): Float32Array {
  const out = new Float32Array(vectors.length);
  writeTransformed(vectors, transform, out, 0);
  return out;
}

/** A mirrored piece still faces outwards. */
function placed(piece: MeshPiece, place: Transform): MeshPiece {
  const { positions, normals, indices } = piece;
  return {
    ...piece,
    positions: transformed(positions, place),
    normals: normals && transformed(normals, normalTransform(place)),
    indices: isMirrored(place) ? indices.map((_, at) => indices[at + 2 - 2 * (at % 3)]!) : indices,
  };
}

/** In its node's frame, unless it `isSkinned`: that follows its joints, and not its node. */
function restingPiece(
  data: GltfData,
  tree: NodeTree,
  node: GLTF.INode,
  primitive: GLTF.IMeshPrimitive,
): { piece: MeshPiece; isSkinned: boolean } | undefined {
  const { meshes, skins } = data.json;
  const { attributes, mode = 4, material = "" } = primitive;
  const topology = TOPOLOGIES[mode];
  const positions = topology && floatsAt(data, attributes.POSITION, 3);
  if (!positions?.length) return undefined;
  const indices = triangleCorners(
    primitive.indices === undefined
      ? countingUp(positions.length / 3)
      : indicesAt(data, primitive.indices),
    topology!,
  );
  if (indices.length === 0) return undefined;
  const isMorphed = morph(data, positions, primitive, node.weights ?? meshes![node.mesh!]!.weights);
  const isSkinned = node.skin !== undefined &&
    skin(data, positions, primitive, skins![node.skin]!, tree);
  const uvs = floatsAt(data, attributes.TEXCOORD_0, 2);
  // glTF's v runs down the picture.
  for (let at = 1; uvs && at < uvs.length; at += 2) uvs[at] = 1 - uvs[at]!;
  const piece = {
    material: String(material),
    positions,
    normals: isMorphed || isSkinned ? undefined : floatsAt(data, attributes.NORMAL, 3),
    uvs,
    colours: floatsAt(data, attributes.COLOR_0, 3)?.map(toSrgb),
    indices,
  };
  return { piece, isSkinned };
}

/** The scene's triangles at rest, with a mesh counted once for each place that it is drawn. */
export function scenePieces(data: GltfData, mostVertices: number): MeshPiece[] {
  const tree = new NodeTree(data.json);
  const pieces: MeshPiece[] = [];
  let vertexCount = 0;
  let cornerCount = 0;
  for (const index of tree.shown) {
    const node = data.json.nodes![index]!;
    for (
      const primitive of node.mesh === undefined ? [] : data.json.meshes![node.mesh]!.primitives
    ) {
      const { piece, isSkinned } = restingPiece(data, tree, node, primitive) ?? {};
      if (!piece) continue;
      for (const place of isSkinned ? [IDENTITY] : placesOf(data, node, tree.transformOf(index))) {
        requireVertexRoom(vertexCount += piece.positions.length / 3, mostVertices);
        requireCornerRoom(cornerCount += piece.indices.length, mostVertices);
        pieces.push(validPiece(placed(piece, place)));
      }
    }
  }
  return pieces;
}

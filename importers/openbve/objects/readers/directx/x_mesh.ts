import { type Vector, vectorAt } from "../../../../../geometry/mod.ts";
import { FileError, msg } from "../../../../../packs/mod.ts";
import type { ByteColour } from "../../../media/pictures/raster.ts";
import {
  type Finish,
  type ObjectFace,
  type ObjectVertex,
  plainFinish,
  type StillObject,
} from "../../still/still_object.ts";
import type { ObjectFile } from "../../source/object_file.ts";
import type { XBlock } from "./x_tree.ts";

/** Direct3D's numbers for what a `DeclData` element is for, and how many words each of its types takes. */
const USAGES = { normal: 3, uv: 5 };
const TYPE_WORDS = [1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2];

/** Takes a block's numbers in order. */
class Numbers {
  readonly #numbers: readonly number[];
  #at = 0;

  constructor(block: XBlock) {
    this.#numbers = block.numbers;
  }

  take(count: number): number[] {
    if (!(count >= 0 && this.#at + count <= this.#numbers.length)) {
      throw new FileError(msg("one of its lists is shorter than its count"));
    }
    return this.#numbers.slice(this.#at, this.#at += Math.trunc(count));
  }

  /** A count, and then that many rows of `size` numbers; or without `size`, rows that each have a count. */
  rows(size?: number): number[][] {
    const rows: number[][] = [];
    for (let [left = 0] = this.take(1); left > 0; left--) {
      rows.push(this.take(size ?? this.take(1)[0]!));
    }
    return rows;
  }
}

function childOf({ children }: XBlock, type: string): XBlock | undefined {
  return children.find((child) => child.type === type);
}

function byteOf(share: number): number {
  return Math.round(255 * Math.min(1, Math.max(0, share || 0)));
}

function finishOf(material: XBlock, file: ObjectFile): Finish {
  const [red = 1, green = 1, blue = 1, alpha = 1] = material.numbers;
  const [glowRed = 0, glowGreen = 0, glowBlue = 0] = material.numbers.slice(8);
  const colourOf = (
    ...[red, green, blue]: Vector
  ): ByteColour => [byteOf(red), byteOf(green), byteOf(blue)];
  return {
    colour: colourOf(red, green, blue),
    alpha: byteOf(alpha),
    emissive: colourOf(glowRed, glowGreen, glowBlue),
    dayPicture: file.find(childOf(material, "texturefilename")?.texts[0]),
    // The format has no colour key, so BVE takes pure black as one.
    colourKey: [0, 0, 0],
  };
}

/** Faces past the end of the list have the last material in it. */
function finishesOf(list: XBlock | undefined, file: ObjectFile): (face: number) => Finish {
  const plain = plainFinish();
  const chosen = list?.numbers.slice(2) ?? [];
  const materials = list?.children.filter(({ type }) => type === "material") ?? [];
  const finishes: Finish[] = [];
  return (face) => {
    const index = chosen[face] ?? chosen.at(-1) ?? 0;
    return materials[index] ? finishes[index] ??= finishOf(materials[index], file) : plain;
  };
}

/** Newer exporters put normals and coordinates in one list, as the bits of floats. Gives the normals. */
function applyDeclaredData(block: XBlock, vertices: readonly ObjectVertex[]): Vector[] {
  const numbers = new Numbers(block);
  const elements = numbers.rows(4);
  const floats = new Float32Array(Uint32Array.from(numbers.rows(1).flat()).buffer);
  const normals: Vector[] = [];
  let at = 0;
  for (const [index, vertex] of vertices.entries()) {
    for (const [type, , usage, order] of elements) {
      const words = TYPE_WORDS[type!] ?? 1;
      if (at + words > floats.length) return normals;
      if (usage === USAGES.normal && words === 3) normals[index] = vectorAt(floats.subarray(at), 0);
      if (usage === USAGES.uv && order === 0 && words === 2) {
        vertex.uv = [floats[at]!, floats[at + 1]!];
      }
      at += words;
    }
  }
  return normals;
}

export function readXMesh(mesh: XBlock, file: ObjectFile): StillObject {
  const numbers = new Numbers(mesh);
  const uvBlock = childOf(mesh, "meshtexturecoords");
  const uvs = uvBlock?.numbers.slice(1) ?? [];
  const vertices = numbers.rows(3).map((position, index): ObjectVertex => ({
    position: vectorAt(position, 0),
    uv: [uvs[2 * index] ?? 0, uvs[2 * index + 1] ?? 0],
  }));
  const declared = childOf(mesh, "decldata");
  const vertexNormals = declared ? applyDeclaredData(declared, vertices) : [];
  const normalBlock = childOf(mesh, "meshnormals");
  const normalNumbers = normalBlock && new Numbers(normalBlock);
  const normals = normalNumbers?.rows(3).map((normal) => vectorAt(normal, 0)) ?? [];
  const normalFaces = normalNumbers?.rows() ?? [];
  const finishOfFace = finishesOf(childOf(mesh, "meshmateriallist"), file);
  if (
    childOf(mesh, "meshvertexcolors")?.numbers.slice(1).some((part, at) =>
      at % 5 % 4 > 0 && part < 1
    )
  ) {
    file.leftOut(msg("Colours of an object's single vertices"));
  }

  const faces = numbers.rows().flatMap((indices, face): ObjectFace[] => {
    if (indices.some((index) => !vertices[index])) {
      file.leftOut(msg("A face whose vertices are not there"));
      return [];
    }
    const corners = indices.map((index, order) => ({
      vertex: vertices[index]!,
      normal: normals[normalFaces[face]?.[order] ?? -1] ?? vertexNormals[index],
    }));
    return [{ corners, finish: finishOfFace(face), isTwoSided: false }];
  });
  return { vertices, faces };
}

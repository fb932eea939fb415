import type { CutFaces } from "./cut_faces.ts";

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const COMPONENT_TYPES = { Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };
const TARGETS = { vertices: 34962, indices: 34963 };
const REPEAT = 10497;
const CLAMP = 33071;

type Values = Float32Array | Uint16Array | Uint32Array;

function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}

function indexIn(list: object[], item: object): number {
  const text = JSON.stringify(item);
  const index = list.findIndex((other) => JSON.stringify(other) === text);
  return index < 0 ? list.push(item) - 1 : index;
}

/** One mesh as a GLB file, whose pictures are files beside it. */
export class GlbWriter {
  readonly #primitives: object[] = [];
  readonly #materials: object[] = [];
  readonly #textures: object[] = [];
  readonly #samplers: object[] = [];
  readonly #images: object[] = [];
  readonly #accessors: object[] = [];
  readonly #views: { buffer: 0; byteOffset: number; byteLength: number; target: number }[] = [];
  readonly #data: Values[] = [];
  #byteLength = 0;

  get isEmpty(): boolean {
    return this.#primitives.length === 0;
  }

  /** What a material names a picture by. */
  texture(uri: string, repeats: readonly boolean[]): { index: number } {
    const [wrapS, wrapT] = repeats.map((isRepeated) => isRepeated ? REPEAT : CLAMP);
    const source = indexIn(this.#images, { uri });
    const sampler = indexIn(this.#samplers, { wrapS, wrapT });
    return { index: indexIn(this.#textures, { source, sampler }) };
  }

  /** The same triangles are drawn in each of the materials. */
  add({ positions, normals, uvs, indices }: CutFaces, materials: readonly object[]): void {
    const points = Float32Array.from(positions);
    const min = [Infinity, Infinity, Infinity];
    const max = [-Infinity, -Infinity, -Infinity];
    points.forEach((value, at) => {
      min[at % 3] = Math.min(min[at % 3]!, value);
      max[at % 3] = Math.max(max[at % 3]!, value);
    });
    const isShort = points.length / 3 < 0xffff;
    const triangles = {
      attributes: {
        POSITION: this.#accessor(points, 3, { min, max }),
        NORMAL: this.#accessor(Float32Array.from(normals), 3),
        TEXCOORD_0: this.#accessor(Float32Array.from(uvs), 2),
      },
      indices: this.#accessor(isShort ? Uint16Array.from(indices) : Uint32Array.from(indices), 1),
    };
    for (const material of materials) {
      this.#primitives.push({ ...triangles, material: this.#materials.push(material) - 1 });
    }
  }

  bytes(): Uint8Array {
    const hasTextures = this.#textures.length > 0;
    const json = new TextEncoder().encode(JSON.stringify({
      asset: { version: "2.0" },
      scene: 0,
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: this.#primitives }],
      materials: this.#materials,
      ...hasTextures &&
        { textures: this.#textures, samplers: this.#samplers, images: this.#images },
      accessors: this.#accessors,
      bufferViews: this.#views,
      buffers: [{ byteLength: this.#byteLength }],
    }));
    const jsonLength = padded(json.length);
    const dataAt = 28 + jsonLength;
    const bytes = new Uint8Array(dataAt + this.#byteLength);
    const words = new Uint32Array(bytes.buffer);
    words.set([MAGIC, 2, bytes.length, jsonLength, JSON_CHUNK]);
    bytes.fill(" ".charCodeAt(0), 20, 20 + jsonLength).set(json, 20);
    words.set([this.#byteLength, BINARY_CHUNK], dataAt / 4 - 2);
    this.#data.forEach(({ buffer }, index) =>
      bytes.set(new Uint8Array(buffer), dataAt + this.#views[index]!.byteOffset)
    );
    return bytes;
  }

  #accessor(values: Values, size: 1 | 2 | 3, bounds: object = {}): number {
    const { byteLength } = values;
    const target = size === 1 ? TARGETS.indices : TARGETS.vertices;
    this.#data.push(values);
    this.#views.push({ buffer: 0, byteOffset: this.#byteLength, byteLength, target });
    this.#byteLength += padded(byteLength);
    return this.#accessors.push({
      bufferView: this.#views.length - 1,
      componentType: COMPONENT_TYPES[values[Symbol.toStringTag]],
      count: values.length / size,
      type: size === 1 ? "SCALAR" : `VEC${size}`,
      ...bounds,
    }) - 1;
  }
}

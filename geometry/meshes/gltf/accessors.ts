import type { GLTF } from "@gltf-transform/core";

/** A glTF with nothing compressed, and the bytes of each of its buffers. */
export interface GltfData {
  readonly json: GLTF.IGLTF;
  readonly buffers: readonly (Uint8Array | undefined)[];
}

interface Component {
  readonly bytes: number;
  /** What stands for 1, if it is normalised. */
  readonly most: number;
  read(view: DataView, at: number): number;
}

export const PARTS: Readonly<Record<string, number>> = {
  SCALAR: 1,
  VEC2: 2,
  VEC3: 3,
  VEC4: 4,
  MAT2: 4,
  MAT3: 9,
  MAT4: 16,
};

export const COMPONENTS: Readonly<Record<number, Component>> = {
  5120: { bytes: 1, most: 127, read: (view, at) => view.getInt8(at) },
  5121: { bytes: 1, most: 255, read: (view, at) => view.getUint8(at) },
  5122: { bytes: 2, most: 32_767, read: (view, at) => view.getInt16(at, true) },
  5123: { bytes: 2, most: 65_535, read: (view, at) => view.getUint16(at, true) },
  5125: { bytes: 4, most: 1, read: (view, at) => view.getUint32(at, true) },
  5126: { bytes: 4, most: 1, read: (view, at) => view.getFloat32(at, true) },
};

type Layout = Pick<GLTF.IAccessor, "bufferView" | "byteOffset" | "count" | "normalized"> & {
  readonly componentType: number;
};

function readInto(
  out: Float32Array | Uint32Array,
  { json, buffers }: GltfData,
  { bufferView, byteOffset = 0, componentType, count, normalized }: Layout,
  width: number,
): void {
  if (bufferView === undefined) return;
  const { buffer, byteOffset: start = 0, byteLength, byteStride } = json.bufferViews![bufferView]!;
  const { bytes, most, read } = COMPONENTS[componentType]!;
  const held = buffers[buffer]!;
  const view = new DataView(held.buffer, held.byteOffset + start, byteLength);
  const stride = byteStride ?? bytes * width;
  for (let element = 0, to = 0; element < count; element++) {
    for (let part = 0; part < width; part++) {
      const value = read(view, byteOffset + element * stride + part * bytes);
      out[to++] = normalized ? Math.max(-1, value / most) : value;
    }
  }
}

function readAccessor<Values extends Float32Array | Uint32Array>(
  data: GltfData,
  index: number,
  make: (length: number) => Values,
): Values {
  const accessor = data.json.accessors![index]!;
  const width = PARTS[accessor.type]!;
  const values = make(accessor.count * width);
  readInto(values, data, accessor, width);
  if (!accessor.sparse) return values;
  const { count } = accessor.sparse;
  const elements = new Uint32Array(count);
  const changed = make(count * width);
  readInto(elements, data, { ...accessor.sparse.indices, count }, 1);
  readInto(changed, data, { ...accessor, byteOffset: 0, ...accessor.sparse.values, count }, width);
  elements.forEach((element, order) =>
    values.set(changed.subarray(order * width, (order + 1) * width), element * width)
  );
  return values;
}

/** The first `width` numbers of each element. Nothing if there is no accessor, or its elements are narrower. */
export function floatsAt(
  data: GltfData,
  index: number | undefined,
  width: number,
): Float32Array | undefined {
  if (index === undefined) return undefined;
  const { type, count } = data.json.accessors![index]!;
  const stored = PARTS[type]!;
  if (stored < width) return undefined;
  const values = readAccessor(data, index, (length) => new Float32Array(length));
  if (stored === width) return values;
  return new Float32Array(count * width).map((_, at) =>
    values[Math.floor(at / width) * stored + (at % width)]!
  );
}

export function indicesAt(data: GltfData, index: number): Uint32Array {
  return readAccessor(data, index, (length) => new Uint32Array(length));
}

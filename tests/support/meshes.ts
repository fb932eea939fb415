/** Small mesh files, written here so that tests need none from elsewhere. Each holds one 2 × 3 rectangle. */
import { Document, NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer";

export const CORNERS = [0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0];
export const INDICES = [0, 1, 2, 0, 2, 3];
export const RECTANGLE_OBJ =
  "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

/** `change` may alter the document, and gets its node, primitive and a maker of accessors. */
export async function rectangleGlb({ compression, change } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) =>
    document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const primitive = document.createPrimitive().setAttribute(
    "POSITION",
    accessor("VEC3", new Float32Array(CORNERS)),
  )
    .setAttribute("TEXCOORD_0", accessor("VEC2", new Float32Array([0, 1, 1, 1, 1, 0, 0, 0])))
    .setIndices(accessor("SCALAR", new Uint16Array(INDICES)));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  const scene = document.createScene().addChild(node);
  change?.({ document, scene, node, primitive, accessor });

  const extension = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression }[compression];
  if (extension) document.createExtension(extension).setRequired(true);
  await MeshoptEncoder.ready;
  const encoders = {
    "meshopt.encoder": MeshoptEncoder,
    "draco3d.encoder": compression === "draco" && await draco.createEncoderModule(),
  };
  return await new NodeIO().registerExtensions(extension ? [extension] : []).registerDependencies(
    encoders,
  ).writeBinary(document);
}

/** Gives `rectangleGlb` a clip named Sink, which at once lowers it by half its height. */
export function sink({ document, node, accessor }) {
  const sampler = document.createAnimationSampler()
    .setInput(accessor("SCALAR", new Float32Array([0, 0.001, 9000])))
    .setOutput(accessor("VEC3", new Float32Array([0, 0, 0, 0, -1.5, 0, 0, -1.5, 0])));
  document.createAnimation("Sink").addSampler(sampler).addChannel(
    document.createAnimationChannel().setTargetNode(node).setTargetPath("translation")
      .setSampler(sampler),
  );
}

/** As JSON, in the given glTF material. Its texture n is `pictures[n]`, a PNG. */
export async function paintedGltf(material, pictures = [], node = {}, change = undefined) {
  const io = new NodeIO();
  const { json, resources } = await io.writeJSON(
    await io.readBinary(await rectangleGlb({ change })),
  );
  const embedded = (type, bytes) => ({ uri: `data:${type};base64,${bytes.toBase64()}` });
  Object.assign(json.buffers[0], embedded("application/octet-stream", Object.values(resources)[0]));
  Object.assign(json.nodes[0], node);
  json.meshes[0].primitives[0].material = 0;
  return JSON.stringify({
    ...json,
    materials: [material],
    images: pictures.map((bytes) => embedded("image/png", bytes)),
    textures: pictures.map((_, source) => ({ source })),
    extensionsUsed: Object.keys({ ...material.extensions, ...node.extensions }),
  });
}

/** As JSON, with its buffer at `uri`. */
export function rectangleGltf(uri, more = {}) {
  const bytes = new Uint8Array([
    ...new Uint8Array(new Float32Array(CORNERS).buffer),
    ...new Uint8Array(new Uint16Array(INDICES).buffer),
  ]);
  const json = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 4, type: "VEC3" }, {
      bufferView: 1,
      componentType: 5123,
      count: 6,
      type: "SCALAR",
    }],
    bufferViews: [{ buffer: 0, byteLength: 48 }, { buffer: 0, byteOffset: 48, byteLength: 12 }],
    buffers: [{
      byteLength: 60,
      uri: uri ?? `data:application/octet-stream;base64,${bytes.toBase64()}`,
    }],
    ...more,
  };
  return { text: JSON.stringify(json), bytes };
}

function ogreWriter(isLittleEndian) {
  const numbers = (type, size) => (...values) =>
    values.flatMap((value) => {
      const view = new DataView(new ArrayBuffer(size));
      view[`set${type}`](0, value, isLittleEndian);
      return [...new Uint8Array(view.buffer)];
    });
  const u16 = numbers("Uint16", 2);
  const u32 = numbers("Uint32", 4);
  return {
    u16,
    u32,
    i16: numbers("Int16", 2),
    f16: numbers("Float16", 2),
    f32: numbers("Float32", 4),
    line: (text) => [...new TextEncoder().encode(`${text}\n`)],
    chunk: (id, ...parts) => [...u16(id), ...u32(parts.flat().length + 6), ...parts.flat()],
  };
}

const corner = (index) => CORNERS.slice(index * 3, index * 3 + 3);

/** Its normals are +z, packed ten bits to a part. */
export function ogreFirstLayout(
  {
    version = "1.100",
    isLittleEndian = true,
    isShared = false,
    isWide = false,
    isStrip = false,
    count = 4,
  } = {},
) {
  const { u16, u32, f32, line, chunk } = ogreWriter(isLittleEndian);
  const geometry = chunk(
    0x5000,
    u32(count),
    chunk(0x5100, chunk(0x5110, u16(0, 2, 1, 0, 0)), chunk(0x5110, u16(1, 35, 4, 0, 0))),
    chunk(0x5200, u16(0, 12), chunk(0x5210, f32(...CORNERS))),
    chunk(0x5200, u16(1, 4), chunk(0x5210, u32(...Array(4).fill(511 << 20)))),
  );
  const indices = isStrip ? [0, 1, 3, 2] : INDICES;
  const submesh = chunk(
    0x4000,
    line("m"),
    [+isShared],
    u32(indices.length),
    [+isWide],
    (isWide ? u32 : u16)(...indices),
    isShared ? [] : geometry,
    chunk(0x4010, u16(isStrip ? 5 : 4)),
  );
  return new Uint8Array([
    ...u16(0x1000),
    ...line(`[MeshSerializer_v${version}]`),
    ...chunk(
      0x3000,
      [0],
      isShared ? geometry : [],
      submesh,
      chunk(0x9000, f32(0, 0, 0, 2, 3, 0, 4)),
    ),
  ]);
}

/** Half-float positions, normals as tangent frames, and a second level of detail that must be passed over. */
export function ogreSecondLayout({ revision = 2, isLittleEndian = true } = {}) {
  const { u16, u32, i16, f16, f32, line, chunk } = ogreWriter(isLittleEndian);
  const vertices = [0, 1, 2, 3].flatMap((
    index,
  ) => [...f16(...corner(index), 1), ...i16(0, -23170, 0, 23170)]);
  const geometry = chunk(
    0x4330,
    u32(4),
    [1],
    chunk(0x4331, [2, 36, 1, 32, 4]),
    chunk(0x4332, [0, 16], vertices),
  );
  const levels = [
    chunk(0x4300, u32(6), [0], u16(...INDICES), geometry),
    chunk(0x4300, u32(3), [0], u16(0, 1, 2), chunk(0x4340, [0])),
  ];
  const submesh = chunk(0x4000, line("m"), revision >= 2 ? [1, ...u16(7)] : [], [2], ...levels);
  const header = line(`[MeshSerializer_v2.1${revision === 0 ? "" : ` R${revision}`}]`);
  return new Uint8Array([
    ...u16(0x1000),
    ...header,
    ...chunk(
      0x3000,
      line("distance"),
      revision >= 1 ? [1] : [],
      submesh,
      chunk(0x9000, f32(0, 0, 0, 2, 3, 0, 4)),
    ),
  ]);
}

/** For `change`: adds a clip of a second that holds the rectangle `y` above its place. */
export function withClip({ document, node, accessor }, name, y) {
  const sampler = document.createAnimationSampler().setInput(
    accessor("SCALAR", Float32Array.of(0, 1)),
  )
    .setOutput(accessor("VEC3", Float32Array.of(0, y, 0, 0, y, 0)));
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(
    "translation",
  );
  document.createAnimation(name).addSampler(sampler).addChannel(channel.setSampler(sampler));
}

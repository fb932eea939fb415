import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { cross, dot, subtract } from "../../../geometry/mod.ts";
import { assertClose } from "../../support/close.ts";
import { bmpOf, convertedMesh, converting, littleEndian } from "../../support/openbve_objects.ts";

const PICTURE = bmpOf({
  width: 2,
  height: 1,
  depth: 8,
  palette: [[9, 9, 9], [0, 0, 0]],
  rows: [[0, 1]],
});
/** Clockwise as the driver sees it, 5 m ahead. */
const TRIANGLE = "[MeshBuilder]\nVertex 0,0,5\nVertex 0,1,5\nVertex 1,0,5\nFace 0,1,2\n";
const CORNERS = [[0, 0, -5], [1, 0, -5], [0, 1, -5]];

async function primitiveOf(text, options) {
  const { primitives } = await convertedMesh({
    "a.b3d": text,
    "Day.bmp": PICTURE,
    "night.bmp": PICTURE,
  }, options);
  return primitives[0];
}

function facingOf([a, b, c]) {
  return cross(subtract(b, a), subtract(c, a));
}

/** Above 0 if its faces are seen from outside. */
function volumeOf({ positions }) {
  const triangles = Array.from(
    { length: positions.length / 3 },
    (_, index) => positions.slice(3 * index),
  );
  return triangles.reduce((sum, corners) => sum + dot(corners[0], facingOf(corners)) / 6, 0);
}

Deno.test("a face that looks at the driver still does, however its file is typed", async () => {
  const typed = {
    "a.b3d": TRIANGLE,
    "b.B3D":
      "\ufeff; no section\r\nvertex 0,,5m\r\nVERTEX\t0, 1, 5 ;top\r\nVertex, 1,0,5,\r\nFace ,1,2,,\r\n",
    "c.csv":
      "CreateMeshBuilder,,,\nAddVertex,0,0,5\nAddVertex,0,1,5\nAddVertex,1,0,5\nAddFace,O,1,2\nGenerateNormals",
    "d.obj": "# Blender\nv 0 0 5\nv 0 1 5\nv -1 0 5\nf 1 3 2",
  };
  for (const [name, text] of Object.entries(typed)) {
    const { primitives: [{ positions, normals }], notes } = await convertedMesh({ [name]: text });
    deepStrictEqual([name, positions, normals[0], notes], [name, CORNERS, [0, 0, 1], []]);
  }
});

Deno.test("cubes and cylinders have their volumes, and are seen from outside even when mirrored", async () => {
  assertClose(volumeOf(await primitiveOf("Cube 1, 2, 3")), 48, 1e-6);
  assertClose(volumeOf(await primitiveOf("Cube 1, 2, 3\nMirror 1\nScale 2, -1")), 96, 1e-6);
  assertClose(volumeOf(await primitiveOf("Cube 1", { mirrored: true })), 8, 1e-6);
  assertClose(volumeOf(await primitiveOf("Cylinder 400, 1, 1, 2")), 2 * Math.PI, 0.001);
  const cone = await primitiveOf("Cylinder 400, 0, 1, 1");
  assertClose([volumeOf(cone), cone.normals[0][1]], [Math.PI / 3, Math.SQRT1_2], 0.001);
  equal((await primitiveOf("Cylinder 6, -1, -1, 2")).positions.length, 6 * 2 * 3);
});

Deno.test("transforms move the section so far, and with All the earlier ones too", async () => {
  const moved = async (commands) => (await primitiveOf(TRIANGLE + commands)).positions;
  deepStrictEqual((await moved("Rotate 0, 2, 0, 90"))[0], [5, 0, 0]);
  deepStrictEqual((await moved("Shear 0,0,1, 0,1,0, 0.2"))[0], [0, 1, -5]);
  const both = await moved(`${TRIANGLE}Translate 10\nTranslateAll 0, 0, 1`);
  deepStrictEqual([both[0], both[3]], [[0, 0, -6], [10, 0, -6]]);
  const given = await primitiveOf(TRIANGLE.replace("0,0,5", "0,0,5, 0,3,0") + "Rotate 0, 0, 1, 90");
  deepStrictEqual(given.normals.slice(0, 2), [[-1, 0, 0], [0, 0, 1]]);
});

Deno.test("a face is a fan from its first corner, without what has no area or no vertices", async () => {
  const dart =
    "Vertex 0,0\nVertex 1,2\nVertex 2,0\nVertex 1,1\nFace 0,1,2,3\nFace 0,0,1\nFace 0,1,9\nFaec 0";
  const { primitives: [{ positions, normals }], notes } = await convertedMesh({ "a.b3d": dart });
  deepStrictEqual([positions.length, normals[0], normals[3]], [6, [0, 0, 1], [0, 0, -1]]);
  deepStrictEqual(notes, [
    "A face whose vertices are not there (7)",
    "A line of an object that is no command (8)",
  ]);
});

Deno.test("colours, keys, wrapping, night pictures and glows become a glTF's materials", async () => {
  const keyed = await primitiveOf(
    `${
      TRIANGLE.replace("Face", "Face2")
    }Color 255,128,0\nLoad DAY.BMP\nTransparent 0,0,0\nCoordinates 1, 0.5, 4`,
  );
  const { material } = keyed;
  assertClose(material.getBaseColorFactor(), [1, 0.2159, 0, 1], 1e-4);
  const wrap = material.getBaseColorTextureInfo();
  deepStrictEqual(
    [
      material.getAlphaMode(),
      material.getDoubleSided(),
      keyed.uvs[2],
      wrap.getWrapS(),
      wrap.getWrapT(),
    ],
    ["MASK", true, [0.5, 4], 33071, 10497],
  );
  const night = (await primitiveOf(`${TRIANGLE}Load day.bmp, night.bmp`)).material;
  deepStrictEqual([night.getEmissiveTexture().getURI(), night.getExtras().dark], [
    "../pictures/night.png",
    true,
  ]);
  const glow = (await primitiveOf(
    `${TRIANGLE}EmissiveColor 255,0,0\nBlendMode Additive, 200, DivideExponent2`,
  )).material;
  deepStrictEqual([glow.getEmissiveFactor(), glow.getAlphaMode(), glow.getExtras()], [
    [1, 0, 0],
    "BLEND",
    { painted: true, additive: true, fade: { distance: 200, power: 2 } },
  ]);
});

Deno.test("the ground between two rails is stretched to reach the other", async () => {
  const strip = "Vertex 9,0,0\nVertex 9,0,25\nVertex 1,0,25\nVertex 1,0,0\nFace 3,2,1,0";
  const { positions } = await primitiveOf(strip, { slide: { nearM: 4, farM: 6 } });
  deepStrictEqual([...new Set(positions.map(String))].sort(), [
    "1,0,-25",
    "1,0,0",
    "3,0,0",
    "5,0,-25",
  ]);
});

Deno.test("a missing picture is named, and a name with no extension is an X file before a CSV", () => {
  const { objects, report } = converting({
    "o/a.b3d": `${TRIANGLE}Load ..\\gone.bmp`,
    "o/b.csv": "",
    "o/b.x": "",
  });
  ok(objects.modelOf("o/a.b3d"));
  deepStrictEqual([...report.missingFiles.values()], [{ file: "o/a.b3d", line: 6 }]);
  deepStrictEqual([objects.find("B", "o"), objects.modelOf("o/b.csv")], ["o/b.x", undefined]);
});

const X_TEXT =
  `template Vector { <3D82AB5E-62DA-11cf-AB39-0020AF71E433> FLOAT x; array DWORD y[2]; [...] }
Material 1st.paint { 1;0;0;1;; 0; 0;0;0;; 0;1;0;; TextureFilename { "C:\\\\Art\\\\Day.bmp"; } } // named below
Frame outer { FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1;; }
 Frame { FrameTransformMatrix { 2,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,0,1;; }
  Mesh { 3; 0;0;0;, 0;.5;0;, 5e-1;0;0;; 1; 3;0,1,2;; # a comment
   MeshTextureCoords { 3; 0;0;, 0;1;, 1;0;; }
   MeshNormals { 1; 0;1;0;; 1; 3;0,0,0;; }
   MeshMaterialList { 1; 1; 0;; { 1st.paint } }
} } }`;

function binaryX(...tokens) {
  return tokens.flatMap((token) => {
    if (token === "{" || token === "}") return littleEndian(2, token === "{" ? 10 : 11);
    if (typeof token === "string") {
      const isText = token.includes(".");
      return [
        ...littleEndian(2, isText ? 2 : 1),
        ...littleEndian(4, token.length),
        ...Buffer.from(token),
        ...isText ? [20, 0] : [],
      ];
    }
    return [
      ...littleEndian(2, token instanceof Float32Array ? 7 : 6),
      ...littleEndian(4, token.length),
      ...new Uint8Array(token.buffer),
    ];
  });
}

/** In blocks of 100 bytes, each of which leans on those before. */
function mszip(bytes) {
  const blocks = [];
  for (let at = 0; at < bytes.length; at += 100) {
    const block = bytes.subarray(at, at + 100);
    const packed = deflateRawSync(block, at > 0 ? { dictionary: bytes.subarray(0, at) } : {});
    blocks.push(...littleEndian(2, block.length, packed.length + 2), 67, 75, ...packed);
  }
  return [...littleEndian(4, bytes.length + 16), ...blocks];
}

function xFiles() {
  const floats = (...values) => Float32Array.from(values);
  const words = (...values) => Uint32Array.from(values);
  const binary = Uint8Array.from([
    ...binaryX("Material", "paint", "{", floats(1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0)),
    ...binaryX("TextureFilename", "{", "day.bmp", "}", "}"),
    ...binaryX("Mesh", "{", words(3), floats(0, 0, 5, 0, 1, 5, 1, 0, 5), words(1, 3, 0, 1, 2)),
    ...binaryX("DeclData", "{", words(2, 2, 0, 3, 0, 1, 0, 5, 0, 15)),
    ...binaryX(new Uint32Array(floats(0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0).buffer), "}"),
    ...binaryX("MeshMaterialList", "{", words(1, 1, 0), "{", "paint", "}", "}", "}"),
  ]);
  const text = Buffer.from(`\n${X_TEXT}`);
  return Object.entries({ "txt ": text, "bin ": binary, tzip: mszip(text), bzip: mszip(binary) })
    .map(([form, body]) => [form, Uint8Array.of(...Buffer.from(`xof 0303${form}0032`), ...body)]);
}

Deno.test("a DirectX object is the same as text, as binary and compressed", async () => {
  for (const [form, file] of xFiles()) {
    const { primitives: [primitive], notes } = await convertedMesh({
      "a.x": file,
      "Day.bmp": PICTURE,
    });
    const { positions, normals, uvs, material } = primitive;
    deepStrictEqual([form, notes, positions, normals[0], uvs], [form, [], CORNERS, [0, 1, 0], [
      [0, 0],
      [1, 0],
      [0, 1],
    ]]);
    deepStrictEqual(
      [material.getBaseColorFactor(), material.getEmissiveFactor(), material.getAlphaMode()],
      [[1, 0, 0, 1], [0, 1, 0], "MASK"],
    );
  }
});

Deno.test("objects that would swell without end are refused", async () => {
  const refusalOf = async (files) => (await convertedMesh(files)).notes.join();
  const doubling = Array.from(
    { length: 40 },
    (_, depth) => `Frame f${depth + 1} { {f${depth}} {f${depth}} }`,
  );
  match(
    await refusalOf({ "a.x": `xof 0303txt 0032 Frame f0 {} ${doubling.join(" ")}` }),
    /more than 2,000,000 corners/,
  );
  match(
    await refusalOf({ "a.x": `xof 0303txt 0032 ${"Frame {".repeat(200)}` }),
    /nested more than 100 deep/,
  );
  match(
    await refusalOf({ "a.x": "xof 0303txt 0032 Mesh { 999999999; 0;0;0; }" }),
    /shorter than its count/,
  );
  match(await refusalOf({ "a.x": "xof 0303bzip0032zzzzzzzzzzzz" }), /unpacks to more than 128 MB/);
});

Deno.test("a damaged DirectX or OBJ file is left out, or gives only finite numbers", async () => {
  const obj = Buffer.from(
    "v 0 0 5\nv 0 1 5\nv 1 0 5\nvt 0 1\nvn 0 0 1\nusemtl a\nf 1/1/1 2/1/1 3/1/1",
  );
  const files = fc.constantFrom(["a.obj", obj], ...xFiles().map(([, file]) => ["a.x", file]));
  const damage = fc.array(fc.tuple(fc.nat(1000), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(files, damage, async ([name, sound], changes) => {
      const bytes = Uint8Array.from(sound);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const { primitives } = await convertedMesh({ [name]: bytes });
      ok(
        primitives.flatMap(({ positions, normals, uvs }) => [positions, normals, uvs]).flat(2)
          .every(Number.isFinite),
      );
    }),
    { seed: 22, numRuns: 300 },
  );
});

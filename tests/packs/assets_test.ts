import { deepStrictEqual, equal } from "node:assert/strict";
import { ModelMeasurer } from "../../packs/mod.ts";
import { assertClose } from "../support/close.ts";
import {
  ogreSecondLayout,
  RECTANGLE_OBJ,
  rectangleGlb,
  rectangleGltf,
  sink,
} from "../support/meshes.ts";
import { assertProblem, load, mapOf } from "../support/packs.ts";
import { bmp, png, svg, tga } from "../support/pictures.ts";

const withMesh = (name, files, inside = "", attributes = "") => ({
  "map.xml": mapOf(
    `<entity><model><mesh src="${name}" ${attributes}>${inside}</mesh></model></entity>`,
  ),
  ...files,
});
const withTexture = (name, content) => ({
  "map.xml": mapOf(`<material name="m"><diffuse><texture src="${name}"/></diffuse></material>`),
  [name]: content,
});

async function measure(files) {
  const { diagnostics, railway: { world }, meshes } = await load(files);
  const measurer = new ModelMeasurer(
    world.meshes,
    (file) => meshes.get(file).pieces.map(({ positions }) => positions),
  );
  const { triangles, placeholders, min, max } = measurer.measure(
    world.entities[0].model,
    world.entities[0].transform,
  );
  return {
    said: diagnostics.map(({ message }) => message),
    triangles,
    placeholders,
    bounds: [...min, ...max],
    mesh: [...world.meshes.values()][0],
  };
}

const external = rectangleGltf("Data%20files/r%C3%A9ct.BIN");
const FORMATS = {
  "a.obj": { "a.obj": RECTANGLE_OBJ },
  "a.mesh": { "a.mesh": ogreSecondLayout() },
  "embedded.gltf": { "embedded.gltf": `\ufeff${rectangleGltf().text}` },
  "m/external.gltf": {
    "m/external.gltf": external.text,
    "m/data files/re\u0301ct.bin": external.bytes,
  },
  "plain.glb": { "plain.glb": await rectangleGlb() },
  "draco.glb": { "draco.glb": await rectangleGlb({ compression: "draco" }) },
  "meshopt.glb": { "meshopt.glb": await rectangleGlb({ compression: "meshopt" }) },
  "misnamed.obj": { "misnamed.obj": await rectangleGlb() },
};

for (const [name, files] of Object.entries(FORMATS)) {
  Deno.test(`${name} is measured where its transform puts it`, async () => {
    const { said, triangles, placeholders, bounds } = await measure(
      withMesh(name, files, '<rotation yaw="90"/>'),
    );
    deepStrictEqual([said, triangles, placeholders], [[], 2, 0]);
    assertClose(bounds, [0, 0, -2, 0, 3, 0], 1e-3);
  });
}

Deno.test("a glTF mesh counts once for each node, and stands where its morphs and joints rest", async () => {
  const twice = await rectangleGlb({
    change: ({ document, scene, node, primitive, accessor }) => {
      primitive.addTarget(
        document.createPrimitiveTarget().setAttribute(
          "POSITION",
          accessor("VEC3", new Float32Array(12).fill(2)),
        ),
      );
      scene.addChild(
        document.createNode().setMesh(node.getMesh()).setWeights([0.5]).setTranslation([10, 0, 0]),
      );
    },
  });
  const skinned = await rectangleGlb({
    change: ({ document, scene, node, primitive, accessor }) => {
      const joint = document.createNode().setTranslation([0, 0, 5]);
      primitive.setAttribute("JOINTS_0", accessor("VEC4", new Uint8Array(16))).setAttribute(
        "WEIGHTS_0",
        accessor("VEC4", new Float32Array(16).fill(0.25)),
      );
      scene.addChild(joint);
      node.setSkin(document.createSkin().addJoint(joint)).setTranslation([99, 0, 0]);
    },
  });
  const [first, second] = await Promise.all(
    [twice, skinned].map((bytes) => measure(withMesh("a.glb", { "a.glb": bytes }))),
  );
  assertClose([first.triangles, ...first.bounds, ...second.bounds], [
    4,
    0,
    0,
    0,
    13,
    4,
    1,
    0,
    0,
    5,
    2,
    3,
    5,
  ], 1e-6);
});

Deno.test("an MTL's maps are found by backslash paths, behind options, and away from the artist's disk", async () => {
  const mtl =
    "newmtl Old brick\nKd 0 0 0\nmap_Kd -s 1 1 1 -bm 0.5 .\\Maps\\red brick.PNG\nmap_Ke C:\\Users\\x\\glow.png\nNs 250\nd 0.75";
  const files = {
    "a.obj": `mtllib A.MTL\nusemtl Old brick\n${RECTANGLE_OBJ}`,
    "a.mtl": mtl,
    "maps/red brick.png": png(),
    "textures/glow.png": png(),
  };
  const { said, mesh: { materials: [[, { diffuse, emissive, roughness, transparency }]] } } =
    await measure(withMesh("a.obj", files));
  deepStrictEqual(
    [
      said,
      diffuse.value,
      diffuse.texture.file,
      emissive.texture.file,
      roughness.value,
      transparency.value,
    ],
    [[], [1, 1, 1], "test/maps/red brick.png", "test/textures/glow.png", 0.5, 0.25],
  );
});

Deno.test("Blender's linear colours become sRGB", async () => {
  const files = {
    "a.obj": `mtllib a.mtl\nusemtl m\n${RECTANGLE_OBJ}`,
    "a.mtl": "# Blender MTL File\nnewmtl m\nKd 0.214041 0 1",
  };
  assertClose((await measure(withMesh("a.obj", files))).mesh.materials[0][1].diffuse.value, [
    0.5,
    0,
    1,
  ], 0.005);
});

const gltf = (uri, more) => withMesh("a.gltf", { "a.gltf": rectangleGltf(uri, more).text });
const hugeCount = { accessors: [{ bufferView: 0, componentType: 5126, count: 2e9, type: "VEC3" }] };

const TROUBLES = {
  "a missing mesh": [
    withMesh("bench.obj", { "bnech.obj": RECTANGLE_OBJ }),
    "warning",
    /"bench.obj" is not in the pack.*Did you mean "bnech.obj"/,
  ],
  "a mesh of another format": [
    withMesh("a.fbx", { "a.fbx": "Kaydara" }),
    "warning",
    /"a.fbx" cannot be read.*export it as/,
  ],
  "half a GLB": [
    withMesh("a.glb", { "a.glb": (await rectangleGlb()).slice(0, 400) }),
    "warning",
    /cut short/,
  ],
  "a glTF whose data is missing": [
    gltf("gone.bin"),
    "warning",
    /"gone.bin", which is not in the pack/,
  ],
  "a glTF whose picture is missing": [
    gltf(undefined, { images: [{ uri: "gone.png" }] }),
    "warning",
    /texture "gone.png" that is not in the pack/,
  ],
  "a glTF that claims too many values": [
    gltf(undefined, hugeCount),
    "warning",
    /claims 2000000000 values/,
  ],
  "a glTF whose nodes hold each other": [
    gltf(undefined, { nodes: [{ children: [1] }, { children: [0] }] }),
    "warning",
    /hold themselves/,
  ],
  "a glTF of nonsense": [gltf(undefined, { meshes: 7 }), "warning", /not valid glTF/],
  "a glTF that requires an unknown extension": [
    gltf(undefined, { extensionsRequired: ["EXT_texture_dds"] }),
    "warning",
    /EXT_texture_dds/,
  ],
  "a glTF address that leaves the pack": [gltf("%2E%2E/secret.bin"), "error", /leaves the pack/],
  "a glTF address on the network": [
    gltf(undefined, { images: [{ uri: "https://pictures.example/a.png" }] }),
    "error",
    /leaves the pack/,
  ],
  "an unknown animation": [
    withMesh("a.glb", { "a.glb": await rectangleGlb() }, "", 'clip="Walk"'),
    "warning",
    /no animation named "Walk"/,
  ],
  "a missing MTL": [
    withMesh("a.obj", { "a.obj": `mtllib gone.mtl\n${RECTANGLE_OBJ}` }),
    "warning",
    /"gone.mtl", which is not in the pack/,
  ],
  "half a PNG": [
    withTexture("a.png", png().slice(0, 50)),
    "warning",
    /"a.png" cannot be read.*cut short/,
  ],
  "half a TGA": [
    withTexture("a.tga", tga([0, 0, 0], [0, 0, 0]).slice(0, 50)),
    "warning",
    /cut short/,
  ],
  "a GIF": [withTexture("a.gif", "GIF89a\x01\0\x01\0"), "warning", /not a PNG, JPEG/],
  "a broken SVG": [
    withTexture("a.svg", "<svg>\n<g></svg>"),
    "warning",
    /line 2: <g> is not closed/,
  ],
  "a vast PNG": [
    withTexture("a.png", png([0, 0, 0], [0, 0, 0], 20_000)),
    "error",
    /20000 × 20000 pixels.*16,384/,
  ],
};

for (const [name, [files, severity, pattern]] of Object.entries(TROUBLES)) {
  Deno.test(`${name} gives one ${severity}, where the file is named`, async () =>
    equal((await assertProblem(files, severity, pattern)).line, 2));
}

Deno.test("a mesh that cannot be read is measured as a placeholder", async () => {
  const { triangles, placeholders } = await measure(withMesh("a.obj", { "a.obj": "nothing" }));
  deepStrictEqual([triangles, placeholders], [12, 1]);
});

Deno.test("sound pictures pass, and only those that the world shows are served", async () => {
  const colours = [[1, 2, 3], [4, 5, 6]];
  for (
    const [name, content] of Object.entries({
      "a.png": png(),
      "a.bmp": bmp(...colours),
      "a.TGA": tga(...colours),
      "a.svg": svg(...colours),
    })
  ) {
    const { diagnostics, usedFiles } = await load(withTexture(name, content));
    deepStrictEqual([diagnostics, usedFiles.size], [[], 0]);
  }
});

Deno.test("an MTL's material is found in any letter case, with its map's scale", async () => {
  const files = {
    "a.obj": `mtllib a.mtl\nusemtl Red\n${RECTANGLE_OBJ}`,
    "a.mtl": "newmtl red\nmap_Kd -s 4 2 1 a.png",
    "a.png": png(),
  };
  deepStrictEqual(
    (await measure(withMesh("a.obj", files))).mesh.materials[0][1].diffuse.texture.repeats,
    [4, 2],
  );
});

Deno.test("a glTF is plain unless it moves or needs more than a pack's material has", async () => {
  const painted = (more) => ({ document, primitive }) => {
    const texture = document.createTexture().setImage(png()).setMimeType("image/png");
    primitive.setMaterial(more(document.createMaterial().setBaseColorTexture(texture), texture));
  };
  const meshOf = async (change) =>
    (await measure(withMesh("a.glb", { "a.glb": await rectangleGlb({ change }) }))).mesh;
  const glass = await meshOf(
    painted((material) => material.setBaseColorFactor([0.2158, 0, 1, 0.25]).setAlphaMode("BLEND")),
  );
  const [[, { diffuse, transparency }]] = glass.materials;
  deepStrictEqual([glass.isPlain, diffuse.value, transparency.value], [true, [0.502, 0, 1], 0.75]);
  const shaded = await meshOf(
    painted((material, texture) => material.setOcclusionTexture(texture)),
  );
  deepStrictEqual(shaded.materials[0][1].occlusion.texture.kind, "file");
  const onSecondCoordinates = painted((material) => {
    material.getBaseColorTextureInfo().setTexCoord(1);
    return material;
  });
  const others = [sink, onSecondCoordinates];
  for (const change of others) deepStrictEqual((await meshOf(change)).isPlain, false);
});

import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { compileGlsl } from "../support/glslang.ts";
import { paintedGltf, rectangleGlb, sink } from "../support/meshes.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { findPrograms } from "../support/programs.ts";
import { hazardsOf } from "../support/shader_hazards.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { openGame } from "./session.ts";

const [glslang] = await findPrograms("glslang");
const ignore = !glslang;
const FIRST_VERTEX = 0x8e4d;

/** Runs in the page. It notes each program, on a card with no extension but the one that Metal and Direct3D offer. */
function watchBareCard(FIRST_VERTEX_CONVENTION_WEBGL) {
  const gl = WebGL2RenderingContext.prototype;
  const { linkProgram, getExtension, vertexAttribPointer } = gl;
  globalThis.seen = { programs: [], conventions: [], strides: new Set() };
  gl.linkProgram = function (program) {
    const [vertex, fragment] = this.getAttachedShaders(program).map((shader) =>
      this.getShaderSource(shader)
    );
    seen.programs.push({ vertex, fragment });
    linkProgram.call(this, program);
  };
  gl.vertexAttribPointer = function (...args) {
    seen.strides.add(args[4]);
    vertexAttribPointer.apply(this, args);
  };
  gl.getExtension = function (name) {
    if (name === "WEBGL_lose_context") return getExtension.call(this, name);
    const provokingVertexWEBGL = (convention) => seen.conventions.push(convention);
    return name === "WEBGL_provoking_vertex"
      ? { FIRST_VERTEX_CONVENTION_WEBGL, provokingVertexWEBGL }
      : null;
  };
}

/** Every texture that glTF and its extensions have a place for. */
function everyLayer() {
  const textures = (...names) =>
    Object.fromEntries(names.map((name) => [`${name}Texture`, { index: 0 }]));
  return {
    ...textures("normal", "occlusion", "emissive"),
    pbrMetallicRoughness: textures("baseColor", "metallicRoughness"),
    extensions: {
      KHR_materials_specular: textures("specular", "specularColor"),
      KHR_materials_transmission: { transmissionFactor: 1, ...textures("transmission") },
      KHR_materials_sheen: {
        sheenColorFactor: [1, 1, 1],
        ...textures("sheenColor", "sheenRoughness"),
      },
      KHR_materials_clearcoat: {
        clearcoatFactor: 1,
        ...textures("clearcoat", "clearcoatRoughness", "clearcoatNormal"),
      },
      KHR_materials_iridescence: {
        iridescenceFactor: 1,
        ...textures("iridescence", "iridescenceThickness"),
      },
      KHR_materials_anisotropy: { anisotropyStrength: 1, ...textures("anisotropy") },
    },
  };
}

/** Each of them takes varyings. */
function addEveryAttribute({ primitive, accessor }) {
  const atCorners = (type, vector) =>
    accessor(type, new Float32Array(Array(4).fill(vector).flat()));
  primitive.setAttribute("NORMAL", atCorners("VEC3", [0, 0, 1]))
    .setAttribute("TANGENT", atCorners("VEC4", [1, 0, 0, 1]))
    .setAttribute("COLOR_0", atCorners("VEC4", [1, 1, 1, 1]));
}

/** One of everything that has a shader. */
async function packOfEverything() {
  const { KHR_materials_clearcoat, KHR_materials_iridescence, KHR_materials_sheen } =
    everyLayer().extensions;
  const painted = (extensions) => paintedGltf({ extensions }, [png()]);
  const meshes = {
    "layers.gltf": await paintedGltf(everyLayer(), [png()], {}, addEveryAttribute),
    "coats.gltf": await painted({
      KHR_materials_clearcoat,
      KHR_materials_iridescence,
      KHR_materials_sheen,
    }),
    "glossy.gltf": await painted({
      KHR_materials_pbrSpecularGlossiness: { specularGlossinessTexture: { index: 0 } },
    }),
    "unlit.gltf": await painted({ KHR_materials_unlit: {} }),
    "moving.glb": await rectangleGlb({ change: sink }),
  };
  const channels = [
    "diffuse",
    "emissive",
    "specular",
    "roughness",
    "metalness",
    "transparency",
    "normal",
    "occlusion",
    "height",
  ]
    .map((name) => `<${name}><texture src="a.png"/></${name}>`).join("");
  const hook = `<shader><vertex value="position.y += pow(sin(time), 2.0);"/>
    <colour value="colour.rgb *= smoothstep(1.0, 0.0, normal);"/></shader>
    <wear projected="true"><texture src="a.png" tile="3"/></wear>${
    ["over", "add", "multiply"].map((blend) =>
      `<pass blend="${blend}"><parameter name="rain" value="RAIN"/><texture src="a.png"/>
        <vertex value="position += rain * normal;"/><colour value="colour.rgb *= light;"/></pass>`
    ).join("")
  }`;
  const map = (more) =>
    mapOf(`${straight(500)}${train()}${serviceThrough(["main", 100], ["main", 400])}${more}
    <terrain level="-2"/><water level="-1"><point x="9"/><point x="40"/><point x="40" z="-40"/></water>
    <building><point x="-9"/><point x="-20"/><point x="-20" z="-20"/>
      <walls><material><windows/></material></walls></building>
    <entity><model><particles/><sphere><radius value="1"/><material><wear><texture src="a.png"/></wear></material></sphere>
      <box><size x="1" y="1" z="1"/><material>${channels}${hook}</material></box>
      ${Object.keys(meshes).map((name) => `<mesh src="${name}"/>`).join("")}</model></entity>`)
      .replace("</station>", '<passengers rate="600"/></station>');
  const pack = folderOf({ ...meshes, "a.png": png(), "map.xml": map("<sky/>") });
  return Object.assign(pack, {
    useOwnSkyAndPeople: () =>
      pack.write("map.xml", map('<sky src="a.png"/><person><mesh src="moving.glb"/></person>')),
  });
}

async function faultsOf(program) {
  const { complaints, stages } = await compileGlsl(program);
  return complaints.length > 0 ? complaints.slice(0, 1) : hazardsOf(stages);
}

Deno.test({
  name:
    "every shader passes glslang, needs no extension, and avoids what Direct3D and Metal get wrong",
  ignore,
  async fn() {
    using pack = await packOfEverything();
    await using game = await openGame({
      pack: pack.path,
      query: "?service=1&weather=wet&quality=high",
      width: 64,
      height: 64,
      isBlind: true,
      isDeaf: true,
      before: (page) => page.addInitScript(watchBareCard, FIRST_VERTEX),
    });
    const drawn = async () => {
      await game.hold();
      await game.advance(1);
      return await game.page.evaluate(() => ({ ...seen, strides: [...seen.strides] }));
    };
    const full = await drawn();
    pack.useOwnSkyAndPeople();
    await game.page.goto(`${game.server.address}?service=1&weather=icy&quality=low`);
    const plain = await drawn();
    deepStrictEqual([game.errors, full.conventions], [[], [FIRST_VERTEX]]);
    deepStrictEqual(full.strides.filter((bytes) => bytes % 4 !== 0), []);

    const programs = [...full.programs, ...plain.programs];
    for (
      const mark of [
        "vDrop",
        "facePaint",
        "faceAxesAt",
        "clarityM",
        "define BOXED",
        "define HAS_TOWN",
        "attribute vec4 glare",
        "wipedAt",
        "hookPow",
        "define USE_SHEEN",
      ]
    ) {
      ok(
        programs.some(({ vertex, fragment }) => (vertex + fragment).includes(mark)),
        `No shader has ${mark}`,
      );
    }
    const faults = [];
    for (const [order, program] of programs.entries()) {
      faults.push(...(await faultsOf(program)).map((fault) => `Program ${order}: ${fault}`));
    }
    deepStrictEqual(faults, []);

    const conventions = await game.page.evaluate(async () => {
      const canvas = document.querySelector("#viewport canvas");
      const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
      loser.loseContext();
      await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
      return seen.conventions.length;
    });
    equal(conventions, 2);
  },
});

Deno.test({
  name: "the check on shaders finds each hazard",
  ignore,
  async fn() {
    const head = "#version 300 es\nprecision highp float;\nuniform highp sampler2D map;";
    const samplers = Array.from({ length: 16 }, (_, order) => `map${order}`);
    const vertex = `${head} uniform highp sampler2DShadow roofs; in vec3 point; out vec2 uv;
      void main() { gl_Position = vec4(textureLod(roofs, point, 0.0), pow(point.x, 2.0), smoothstep(1.0, 0.0, point.y), 1); }`;
    const fragment = `${head} uniform sampler2D ${samplers}; in vec2 uv; out vec4 colour;
      vec4 read() { if (uv.x > 0.5) return vec4(0); return texture(map, uv); }
      void main() { colour = read() + ${
      samplers.map((name) => `texture(${name}, uv)`).join("+")
    }; }`;
    deepStrictEqual(await faultsOf({ vertex, fragment }), [
      "a power of what may be negative",
      "a smoothstep whose edges are reversed",
      "less than high precision",
      "a shadow sampler in the vertex stage",
      "a gradient in divergent flow",
      "uv is read and never written",
      "17 samplers",
    ]);
  },
});

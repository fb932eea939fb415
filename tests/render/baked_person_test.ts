import { deepStrictEqual, equal } from "node:assert/strict";
import {
  AnimationClip,
  BoxGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  VectorKeyframeTrack,
} from "three";
import { composeTransform, IDENTITY } from "../../geometry/mod.ts";
import { morphTargetsOf } from "../../packs/mod.ts";
import { bakePerson } from "../../render/people/baked/bake_person.ts";
import { faceAxesTexel, morphTexel } from "../../render/people/baked/baked_layout.ts";
import { assertClose } from "../support/close.ts";
import { rectangleGlb, withClip } from "../support/meshes.ts";
import { assertProblem, mapOf } from "../support/packs.ts";

/** A head and two feet. Each foot is down for half of the clip, and goes back by half a stride meanwhile. */
function walker(strideM, travelM = 0) {
  const scene = new Group();
  const body = Object.assign(new Group(), { name: "body" });
  for (const name of ["left", "right", "head"]) {
    body.add(
      Object.assign(
        new Mesh(new BoxGeometry(0.1, 0.1, 0.2).translate(0, name === "head" ? 1.6 : 0.05, 0)),
        { name },
      ),
    );
  }
  const ahead = [0, 0, -strideM / 4];
  const behind = [0, 0, strideM / 4];
  const lifted = [0, 0.2, 0];
  const tracks = [
    new VectorKeyframeTrack(
      "left.position",
      [0, 0.5, 0.75, 1],
      [ahead, behind, lifted, ahead].flat(),
    ),
    new VectorKeyframeTrack(
      "right.position",
      [0, 0.25, 0.5, 1],
      [behind, lifted, ahead, behind].flat(),
    ),
    new VectorKeyframeTrack("body.position", [0, 1], [0, 0, 0, 0, 0, -travelM]),
  ];
  return { scene: scene.add(body), clips: [new AnimationClip("Walk", 1, tracks)] };
}

const personOf = (more) => ({ mesh: { transform: IDENTITY }, clips: {}, morphs: {}, ...more });

Deno.test("a pack's person walks at the stride of its clip, so its planted foot stays put", () => {
  for (const [strideM, travelM] of [[0.9, 0], [1.7, 0], [1.2, 1.2]]) {
    const baked = bakePerson(personOf(), walker(strideM, travelM));
    const [left] = baked.meshes;
    const overGroundM = (frame) =>
      left.table.floats[left.floatOf(frame, 0, 2)] - baked.strideM * frame / 12;
    assertClose(baked.strideM, strideM, 0.001);
    for (let frame = 1; frame <= 6; frame++) assertClose(overGroundM(frame), overGroundM(0), 0.001);
  }
  equal(bakePerson(personOf({ strideM: 2 }), walker(0.9)).strideM, 2);
});

Deno.test("a morph target is turned and scaled with the person", () => {
  const animated = walker(1);
  const head = animated.scene.getObjectByName("head");
  const moves = new Float32BufferAttribute(new Float32Array(3 * 24), 3).setXYZ(5, 0, -0.01, 0.02);
  head.geometry.morphAttributes.position = [Object.assign(moves, { name: "Jaw_Open" })];
  head.geometry.morphTargetsRelative = true;
  head.updateMorphTargets();
  const transform = composeTransform([0, 0, 0], { yawRad: Math.PI, pitchRad: 0, rollRad: 0 }, [
    2,
    2,
    2,
  ]);
  const { meshes } = bakePerson(personOf({ mesh: { transform } }), animated);
  deepStrictEqual(meshes.map(({ faceVertex }) => faceVertex), [undefined, undefined, 5]);
  const at = (texel, axis) => meshes[2].table.floats[4 * texel + axis];
  const spoken = (axis) =>
    [0, 1, 2].reduce(
      (sum, own) => sum + at(faceAxesTexel(24, 3) + own, axis) * at(morphTexel(24, 5) + 1, own),
      0,
    );
  [0, -0.02, -0.04].forEach((metres, axis) => assertClose(spoken(axis), metres, 1e-6));
});

Deno.test("morph targets are found by their common names, unless the person names its own", () => {
  const targets = [
    "eyesClosed",
    "eyeBlinkLeft",
    "eyeBlinkRight",
    "mouthOpen",
    "jawOpen",
    "blendShape1.mouthSmile_L",
    "Grin",
  ];
  deepStrictEqual(
    morphTargetsOf({ morphs: {} }, targets),
    [["eyeBlinkLeft", "eyeBlinkRight"], ["jawOpen"], ["blendShape1.mouthSmile_L"], [], []],
  );
  deepStrictEqual(morphTargetsOf({ morphs: { blink: [], smile: ["Grin"] } }, targets), [
    [],
    ["jawOpen"],
    ["Grin"],
    [],
    [],
  ]);
});

Deno.test("a morph target that the file lacks is named, with the nearest that it has", async () => {
  const change = (parts) => {
    const moves = parts.accessor("VEC3", new Float32Array(12));
    parts.primitive.addTarget(
      parts.document.createPrimitiveTarget("Shut").setAttribute("POSITION", moves),
    );
    withClip(parts, "Walk", 0);
  };
  await assertProblem(
    {
      "a.glb": await rectangleGlb({ change }),
      "map.xml": mapOf('<person look-left="Shut, Shutt"><mesh src="a.glb"/></person>'),
    },
    "warning",
    /no morph target named "Shutt".*"Shut"/,
  );
});

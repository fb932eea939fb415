import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { IDENTITY } from "../../geometry/mod.ts";
import { forEachLeaf } from "../../packs/mod.ts";
import { standInAt } from "../../render/scene/stand_ins.ts";
import { worldOf } from "../support/packs.ts";

const box = (sideM, material = "") =>
  `<box><size x="${sideM}" y="${sideM}" z="${sideM}"/><material>${material}</material></box>`;

async function modelOf(shapes) {
  return (await worldOf(`<entity><model>${shapes}</model></entity>`)).entities[0].model;
}

function shapesOf(model) {
  const shapes = [];
  forEachLeaf(model, IDENTITY, ({ shape }, _, { diffuse }) => {
    shapes.push([shape.kind, shape.sizeM?.[0], diffuse.value[0]]);
  });
  return shapes;
}

Deno.test("a stand-in has no saloon, has dark windows and lamps, and loses small and round shapes with distance", async () => {
  const car = await modelOf(
    box(3, '<diffuse r="0.1"/>') + `<part inside="1">${box(2)}</part>` +
      box(1.5, '<diffuse r="0.8"/><transparency value="0.7"/>') +
      `<part glow="1">${box(0.3, '<diffuse r="1"/><emissive r="1"/>')}</part>` + box(0.05) +
      '<sphere><radius value="0.5"/><material><diffuse r="0.5"/></material></sphere>',
  );
  equal(standInAt(car, 5), undefined);
  deepStrictEqual(shapesOf(standInAt(car, 30)), [
    ["box", 3, 0.1],
    ["box", 1.5, 0.1],
    ["box", 0.3, 0.1],
    ["sphere", undefined, 0.5],
  ]);
  const far = shapesOf(standInAt(car, 300));
  deepStrictEqual(far.map(([kind, , red]) => [kind, red]), [["box", 0.1], ["box", 0.1], [
    "box",
    0.5,
  ]]);
  ok(Math.abs(far[2][1] - 1) < 0.05);
});

Deno.test("a stand-in has only the two broad faces of a thin box, each looking outwards", async () => {
  const faces = [];
  const car = await modelOf('<box><size x="0.04" y="1" z="3"/></box>');
  forEachLeaf(standInAt(car, 30), IDENTITY, ({ shape }, { origin, y }) => {
    faces.push([shape.widthM * shape.heightM, origin[0], y[0]]);
  });
  deepStrictEqual(faces, [[3, 0.02, 1], [3, -0.02, -1]]);
});

Deno.test("a car with a part that may be hidden has no stand-in", async () => {
  equal(standInAt(await modelOf(box(3) + `<part show="RAIN">${box(1)}</part>`), 300), undefined);
});

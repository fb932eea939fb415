import { IDENTITY } from "../../geometry/mod.ts";
import { ModelMeasurer } from "../../packs/mod.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, worldOf } from "../support/packs.ts";

const entity = (shape) => `<entity><model>${shape}</model></entity>`;
const plate = (hole) =>
  `<plate thickness="0.2"><profile><rectangle x="1" width="4" height="2" rounding="0.3"/></profile>
    <profile><rectangle ${hole}/></profile></plate>`;

Deno.test("a plate is as large as its rectangle", async () => {
  const { model } = (await worldOf(entity(plate('width="1" height="1"')))).entities[0];
  const { min, max } = new ModelMeasurer(new Map()).measure(model, IDENTITY);
  assertClose([...min, ...max], [-1, -1, -0.1, 3, 1, 0.1], 1e-6);
});

Deno.test("a hole that leaves its plate, and a tube of no length, are errors", async () => {
  await assertProblem(entity(plate('width="1" height="3"')), "error", /hole is not within/);
  await assertProblem(entity('<tube radius="1"><point/><point/></tube>'), "error", /two different/);
});

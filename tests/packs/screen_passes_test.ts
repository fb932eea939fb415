import { deepStrictEqual, equal, match } from "node:assert/strict";
import { assertProblem, load, mapOf, worldOf } from "../support/packs.ts";

const pass = (inside, code = "colour *= 0.5;") =>
  `<player/><screen-pass>${inside}<colour>${code}</colour></screen-pass>`;

Deno.test("a map's screen passes keep their order, conditions and parameters, and lose their comments", async () => {
  const { screenPasses } = await worldOf(`<player/>
    <screen-pass when="RAIN"><parameter name="rush" value="SPEED / 80"/><colour>colour *= rush;// for</colour></screen-pass>
    <screen-pass><colour>colour = colour.bgr;</colour></screen-pass>`);
  deepStrictEqual(
    screenPasses.map(({ colour, when, parameters }) => [colour.trim(), when, parameters]),
    [
      ["colour *= rush;", "RAIN", [{ name: "rush", value: "SPEED / 80" }]],
      ["colour = colour.bgr;", undefined, []],
    ],
  );
});

Deno.test("a screen pass with a loop or a stray brace is left out, with a warning", async () => {
  for (const [code, pattern] of [["while (true) {}", /loops/], ["} void f() {", /brace/]]) {
    await assertProblem(pass("", code), "warning", pattern);
    equal((await load(pass("", code))).railway.world.screenPasses, undefined);
  }
});

Deno.test("a screen pass's parameter needs a name of its own, and known variables", async () => {
  const named = (name, value = "1") => `<parameter name="${name}" value="${value}"/>`;
  await assertProblem(pass(named("a) {")), "error", /letters and digits.*"a\) \{"/);
  await assertProblem(pass(named("depth")), "error", /already has something called "depth"/);
  await assertProblem(pass(named("a") + named("a")), "error", /called "a"/);
  await assertProblem(pass(named("a", "SPEEED")), "warning", /SPEEED/);
});

Deno.test("a world may have eight screen passes, however many files they are in", async () => {
  const passes = (count) =>
    "<screen-pass><colour>colour *= 0.5;</colour></screen-pass>".repeat(count);
  const files = (count) => ({
    "a.xml": mapOf(`<player/>${passes(5)}`),
    "b.xml": mapOf(passes(count)),
  });
  equal((await worldOf(files(3))).screenPasses.length, 8);
  const problem = await assertProblem(files(4), "error", /at most 8 <screen-pass>.*found 9/);
  match(JSON.stringify(problem), /b\.xml/);
});

import { deepStrictEqual, equal, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { power } from "../../geometry/mod.ts";
import { compileExpression, compileTemplate, ExpressionError, phraseKey } from "../../packs/mod.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, load, mapOf, worldOf } from "../support/packs.ts";

const valueOf = (text) => compileExpression(text).evaluate((name) => name === "A" ? 2 : 0);

Deno.test("operators bind as the format says", () => {
  const values = {
    "1 + 2 * 3 - 4": 3,
    "2 ^ 3 ** 2": 512,
    "-2 ^ 2": -4,
    "2 ^ -1": 0.5,
    "!0 + 1": 2,
    "--a": 2,
    "20 / 4 / 5": 1,
    "7 % 4 * 2": 6,
    "1 + 1 = a": 1,
    "1 | 0 & 0": 1,
    "(1 || 0) && a <> 2": 0,
    "(1 < 2) < 3": 1,
    "5 / nothing + 5 % 0": 0,
    "10 ^ 400": 0,
    "mod(-7, 4) + log(0)": 1,
    "1,5 * A": 3,
    "MAX(1,5) + (2,5)": 7.5,
    "clamp(9, 0, min(4, 3,5))": 3,
    "if(a > 1, .5, 1e3)": 0.5,
  };
  deepStrictEqual(
    Object.fromEntries(Object.keys(values).map((text) => [text, valueOf(text)])),
    values,
  );
  assertClose(["log(1e-9)", "log(1.04)", "atan(-1)"].map(valueOf), [
    Math.log(1e-9),
    Math.log(1.04),
    -45,
  ], 1e-11);
  assertClose([valueOf("sin(30) + cos(720)"), power(2, 0.5), power(10, 2.3)], [
    1.5,
    Math.SQRT2,
    10 ** 2.3,
  ], 1e-11);
});

Deno.test("a syntax error gives the offset of the first token that cannot stand there", () => {
  const offsets = {
    "LEVEL**": 7,
    "1 < A < 3": 6,
    "+1": 0,
    "(1 + 2": 6,
    "1 2": 2,
    "": 0,
    "a $ b": 2,
    "abs(1, 2)": 5,
    "clamp(1, 2)": 10,
    "1 + tan(2)": 4,
    "1, 5": 1,
  };
  for (const [text, offset] of Object.entries(offsets)) {
    throws(() => compileExpression(text), { offset }, text);
  }
  throws(() => compileExpression("(".repeat(100_000)), /too long/);
});

Deno.test("any text either compiles and gives a finite number, or is refused with an offset within it", () => {
  const pieces = fc.constantFrom(
    ..."1 0 2,5 a ( ) , + - * / % ^ ! < = & | min( sqrt( ž".split(" "),
    " ",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 9 }), (tokens) => {
      try {
        ok(Number.isFinite(valueOf(tokens.join(""))));
      } catch (error) {
        ok(
          error instanceof ExpressionError && error.offset <= tokens.join("").length,
          String(error),
        );
      }
    }),
    { seed: 8, numRuns: 3000 },
  );
});

Deno.test("a template writes text as it is, and numbers to the places asked for", () => {
  const read = (name) => ({ STATION: "<Elm>", SPEED: -0.04 })[name];
  equal(
    compileTemplate("{ station } {SPEED:1} {SPEED:2} {STATION + 1}.").write(read),
    "<Elm> 0.0 -0.04 2.",
  );
  throws(() => compileTemplate("ab {1 +} c"), { offset: 7 });
});

Deno.test("a faulty expression is an error with its offset, and an unknown variable a warning with the nearest name", async () => {
  const part = (attributes) => `<model name="m"><part ${attributes}/></model>`;
  await assertProblem(part('roll="SPEED *"'), "error", /fails at 7/);
  await assertProblem(part('roll="sped * 2"'), "warning", /no variable SPED.*Did you mean SPEED\?/);
  await assertProblem(
    '<model name="m"><readout text="{destinaton}"><size x="1" y="1"/></readout></model>',
    "warning",
    /DESTINATION/,
  );
});

Deno.test("a document's faults are reported at their own lines", async () => {
  const { diagnostics } = await load({
    "map.xml": mapOf('<model name="m"><screen src="s.html"><size x="1" y="1"/></screen></model>'),
    "s.html":
      '<style>p { color: red }</style><!-- {x +} -->\n<p data-show="SPEED &lt;= 3 &amp;&amp; KEY">{LIMT}</p>\n<script>if (a) { b }</script>\n<p>{1 < 2 < 3}</p>',
  });
  deepStrictEqual(
    diagnostics.map(({ severity, file, line, column, message }) =>
      `${severity} ${file}:${line}:${column} ${/LIMIT|no script|chain/.exec(message)}`
    ),
    ["warning s.html:2:46 LIMIT", "warning s.html:3:1 no script", "error s.html:4:11 chain"],
  );
});

Deno.test("check warns of what a browser would take for a tag, and of an at-rule that is dropped", async () => {
  const withScreen = (html) => ({
    "map.xml": mapOf('<model name="m"><screen src="s.html"><size x="1" y="1"/></screen></model>'),
    "s.html": html,
  });
  await assertProblem(
    withScreen('<p class="a-{SPEED<LIMIT}">{SPEED<LIMIT}</p>'),
    "warning",
    /start of a tag/,
  );
  await assertProblem(
    withScreen("<style>@supports (color: red) { p { color: red } } @media print {}</style>"),
    "warning",
    /at-rule/,
  );
});

Deno.test("a pack's translations are found however their text is spaced", async () => {
  const { phrases } = await worldOf(
    '<translation language="CS"><phrase of="Way  out">Východ</phrase></translation>',
  );
  equal(phrases.get(phraseKey("cs", "Way\nout")), "Východ");
});

import { deepStrictEqual, match } from "node:assert/strict";
import { LIMITS } from "../../packs/mod.ts";
import { parseXml } from "../../packs/xml/parse_xml.ts";
import { assertProblem, load, mapOf } from "../support/packs.ts";

Deno.test("a map of too many elements is refused at the first beyond the limit, before any is built", async () => {
  const { line } = await assertProblem(
    "<entity/>\n".repeat(LIMITS.elements + 10),
    "error",
    /passes the limit of 2,000,000 elements/,
  );
  deepStrictEqual(line, LIMITS.elements + 1);
});

Deno.test("the limit is for a pack's files together, and other programs' XML does not count", async () => {
  const comments = "<!---->".repeat(LIMITS.elements * 0.6);
  const { diagnostics } = await load({
    "a.xml": `<osm>${comments}</osm>`,
    "b.xml": mapOf(comments),
    "c.xml": mapOf(comments),
  });
  deepStrictEqual(diagnostics.map(({ file, severity }) => [file, severity]), [
    ["a.xml", "warning"],
    ["c.xml", "error"],
  ]);
});

Deno.test("attributes are limited in one element, and in all", async () => {
  const many = Array.from({ length: 1001 }, (_, index) => `a${index}="1"`).join(" ");
  await assertProblem(`<entity ${many}/>`, "error", /<entity> has more than 1,000 attributes/);
  const { faults: [fault] } = parseXml('<a x="1"><b y="2" z="3"/></a>', {
    elements: 9,
    attributes: 2,
  });
  deepStrictEqual(fault.offset, 9);
  match(fault.message, /limit of 6,000,000 attributes/);
  const loose = parseXml("<a b c d e/>", { elements: 9, attributes: 2 });
  match(loose.faults[0].message, /limit of 6,000,000 attributes/);
});

Deno.test("a script past its limit is an error", async () => {
  const files = {
    "map.xml": mapOf('<script src="a.lua"/>'),
    "a.lua": " ".repeat(LIMITS.scriptBytes + 1),
  };
  await assertProblem(files, "error", /a\.lua is larger than the limit of 1 MB/);
});

import { deepStrictEqual } from "node:assert/strict";
import { FloatTable } from "../../render/people/paint/float_table.ts";

Deno.test("a table is sent in part only to a graphics card that has had the whole", () => {
  const table = new FloatTable(400);
  /** To three.js, no range is the whole. */
  const rangesSent = () => {
    table.resend(100, 140);
    const ranges = [...table.texture.updateRanges];
    table.texture.onUpdate(table.texture);
    return ranges;
  };
  deepStrictEqual([rangesSent(), rangesSent()], [[], [{ start: 100, count: 40 }]]);
  table.reset();
  deepStrictEqual(rangesSent(), []);
});

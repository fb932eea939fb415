import { deepStrictEqual } from "node:assert/strict";
import * as fc from "fast-check";
import { boundsAround, BoundsTree } from "../../geometry/mod.ts";

Deno.test("a tree's pairs are those that comparing every box with every other finds", () => {
  const coordinate = fc.integer({ min: 0, max: 12 });
  const cubes = fc.array(fc.tuple(coordinate, coordinate, coordinate), {
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(cubes, (centres) => {
      const expected = centres.flatMap((a, index) =>
        centres.slice(0, index).flatMap((b, other) =>
          a.every((value, axis) => Math.abs(value - b[axis]) <= 4) ? `${other} ${index}` : []
        )
      );
      const items = centres.map((centre, index) => ({ index, bounds: boundsAround([centre], 2) }));
      const found = new BoundsTree(items).pairs()
        .map(([a, b]) => `${Math.min(a.index, b.index)} ${Math.max(a.index, b.index)}`);
      deepStrictEqual(found.sort(), expected.sort());
    }),
    { seed: 1, numRuns: 50 },
  );
});

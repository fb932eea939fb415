import { deepStrictEqual, ok } from "node:assert/strict";
import { nameWidth, placeNames, takePlace } from "../../ui/kit/map/place_names.ts";

Deno.test("no name on the map covers another or leaves it, and zooming in finds room for all", () => {
  for (const count of [2, 17, 60]) {
    const stations = Array.from({ length: count }, (_, index) => {
      const x = 30 + (940 * index) / (count - 1);
      return { name: `Long Meadow Street ${index}`, at: [x, 60], marks: [[x, 60], [x, 90]] };
    });
    const { fontSize, places } = placeNames(stations, 1000);
    const boxes = places.flatMap((at, index) =>
      at ? { x: at[0], y: at[1], half: nameWidth(stations[index].name, fontSize) / 2 } : []
    );
    ok(boxes.length >= Math.min(count, 17));
    for (const a of boxes) {
      ok(a.x - a.half >= 0 && a.x + a.half <= 1000.001 && a.y > fontSize);
      for (const b of boxes) {
        ok(a === b || Math.abs(a.y - b.y) >= fontSize || Math.abs(a.x - b.x) >= a.half + b.half);
      }
    }
    const spread = stations.map((each) => ({ ...each, at: [8 * each.at[0], 60] }));
    ok(placeNames(spread, 8000).places.every(Boolean));
  }
});

Deno.test("a name takes the first of its places that is clear, or none", () => {
  const taken = [{ middle: [300, 50], half: [10, 5] }];
  const place = (...places) => takePlace(taken, "N-0800", places, 10);
  deepStrictEqual(place([100, 50]), [100, 50]);
  deepStrictEqual(place([135, 50], [100, 61], [310, 55], [100, 80]), [100, 80]);
  deepStrictEqual(place([120, 50]), undefined);
});

import { equal, ok } from "node:assert/strict";
import { namesWithRoom, nameWidth, placeNames } from "../../ui/map/place_names.ts";

Deno.test("no name on the map covers another or leaves it, and zooming in finds room for all", () => {
  for (const count of [2, 17, 60]) {
    const stations = Array.from({ length: count }, (_, index) => {
      const x = 30 + (940 * index) / (count - 1);
      return { name: `Long Meadow Street ${index}`, at: [x, 60], marks: [[x, 60], [x, 90]] };
    });
    const { fontSize, places } = placeNames(stations, 1);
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
    ok(placeNames(stations, 1 / 8).places.every(Boolean));
  }
});

Deno.test("of two trains' names that would overlap, only the first is written", () => {
  const at = (name, x, y) => ({ name, at: [x, y] });
  const wanted = [
    at("N-0800", 100, 50),
    at("S-0746", 120, 50),
    at("S-0748", 100, 80),
    at("N-0757", 160, 50),
  ];
  equal([...namesWithRoom(wanted, 9)].join(), "N-0800,S-0748,N-0757");
});

import { ok } from "node:assert/strict";
import {
  cross,
  dot,
  IDENTITY,
  length,
  mergeTriangles,
  shapeTriangles,
  subtract,
  translation,
  vectorAt,
} from "../../geometry/mod.ts";
import { assertClose } from "../support/close.ts";

/** Positive only if the faces point outwards. Also checks that each normal is on its face's side. */
function volumeOf({ positions, normals, indices }) {
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, indices[at + corner]));
    const face = cross(subtract(b, a), subtract(c, a));
    ok(
      length(face) < 1e-9 || dot(face, vectorAt(normals, indices[at])) > 0,
      "A normal points into the solid",
    );
    volume += dot(a, cross(b, c)) / 6;
  }
  return volume;
}

const square = (half) => ({
  points: [[-half, -half], [-half, half], [half, half], [half, -half]],
  closed: true,
});
const ELL = { points: [[0, 0], [0, 2], [1, 2], [1, 1], [3, 1], [3, 0]], closed: true };
const frustum = [{ profile: square(1), transform: translation([0, 0, 0]) }, {
  profile: square(0.5),
  transform: translation([0, 0, -3]),
}];
const dotted = { points: [[-1, -1], [-1, 0], [-1, 1], [1, 1], [1, -1]], closed: true };

const SOLIDS = {
  "a box": [{ kind: "box", sizeM: [1, 2, 3], roundingM: 0 }, 6],
  "a rounded box": [
    { kind: "box", sizeM: [2, 2, 2], roundingM: 0.5 },
    1 + 3 + 0.75 * Math.PI + Math.PI / 6,
  ],
  "a bevelled box": [
    { kind: "box", sizeM: [2, 2, 2], roundingM: 0, bevelM: 0.5 },
    1 + 3 + 1.5 + 1 / 6,
  ],
  "a hexagonal bar": [{ kind: "cylinder", radiusM: 1, heightM: 2, sides: 6 }, 3 * Math.sqrt(3)],
  "a plate with a hole": [
    { kind: "plate", rings: [square(2).points, square(1).points], thicknessM: 0.5, bevelM: 0 },
    6,
  ],
  "a bevelled plate": [
    { kind: "plate", rings: [square(1).points], thicknessM: 1, bevelM: 0.5 },
    2 + (0.5 / 3) * (4 + 2 + 1),
  ],
  "a sphere": [{ kind: "sphere", radiusM: 2 }, (32 * Math.PI) / 3],
  "a cylinder": [{ kind: "cylinder", radiusM: 1, heightM: 3 }, 3 * Math.PI],
  "a cone": [{ kind: "cone", radiusM: 1, heightM: 3 }, Math.PI],
  "a capsule": [{ kind: "capsule", radiusM: 1, heightM: 4 }, (10 * Math.PI) / 3],
  "a concave extrusion": [{ kind: "extrusion", profile: ELL, lengthM: 2 }, 8],
  "a lathed ring": [{
    kind: "lathe",
    profile: { points: [[2, 0], [2, 1], [3, 1], [3, 0]], closed: true },
  }, 5 * Math.PI],
  "a loft": [{ kind: "loft", sections: frustum }, 7],
  "a loft given from the other end": [{ kind: "loft", sections: frustum.toReversed() }, 7],
  "a loft of unlike profiles": [{
    kind: "loft",
    sections: [{ ...frustum[0], profile: dotted }, frustum[1]],
  }, 7],
};

for (const [name, [shape, volume]] of Object.entries(SOLIDS)) {
  Deno.test(`${name} faces outwards and has its textbook volume, mirrored too`, () => {
    const triangles = shapeTriangles(shape);
    assertClose(volumeOf(triangles), volume, volume * 0.02);
    assertClose(
      volumeOf(mergeTriangles([{ triangles, transform: { ...IDENTITY, x: [-2, 0, 0] } }])),
      2 * volume,
      volume * 0.04,
    );
  });
}

Deno.test("a texture tiled in metres keeps its size on a stretched shape", () => {
  const triangles = shapeTriangles({ kind: "panel", widthM: 2, heightM: 1 });
  const { metres } = mergeTriangles([{
    triangles,
    transform: { ...IDENTITY, x: [5, 0, 0], y: [0, 3, 0] },
  }]);
  assertClose([...metres], [0, 0, 10, 0, 0, 3, 10, 3], 1e-6);
});

Deno.test("a tube round a bend faces outwards, and has the area of its length times its girth", () => {
  const corners = [[0, 0, 0], [0, 2, 0], [2, 2, 0], [2, 2, 2]].map((point) => ({
    point,
    roundingM: 0.1,
  }));
  const tube = shapeTriangles({ kind: "tube", corners, radiusM: 0.01, sides: 32 });
  volumeOf(tube);
  let areaM2 = 0;
  for (let at = 0; at < tube.indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) =>
      vectorAt(tube.positions, tube.indices[at + corner])
    );
    areaM2 += length(cross(subtract(b, a), subtract(c, a))) / 2;
  }
  const cornersCutM = 2 * (0.2 - (0.1 * Math.PI) / 2);
  assertClose(areaM2 / (2 * Math.PI * 0.01), 6 - cornersCutM, 0.05);
});

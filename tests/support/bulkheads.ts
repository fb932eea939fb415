import { cross, curveFrame, dot, subtract, transformPoint, vectorAt } from "../../geometry/mod.ts";
import { bulkheadAt } from "../../packs/space/bulkheads.ts";
import { Tunnels } from "../../packs/mod.ts";

function pierces(from, to, [a, b, c]) {
  const side = (p, q) => dot(subtract(to, from), cross(subtract(p, from), subtract(q, from)));
  const normal = cross(subtract(b, a), subtract(c, a));
  const sides = [side(a, b), side(b, c), side(c, a)];
  return dot(subtract(from, a), normal) * dot(subtract(to, a), normal) < 0 &&
    (sides.every((each) => each > 0) || sides.every((each) => each < 0));
}

/** Where a bulkhead stands across a track that goes on. */
export function bulkheadsInTheWay({ track, scenery }) {
  const tunnels = new Tunnels(track, scenery);
  return scenery.filter(({ bulkhead, enclosed }) => bulkhead && enclosed).flatMap((laid) =>
    [-1, 1].flatMap((way) => {
      const origin = tunnels.middleAt({ rail: laid.rail, atM: way < 0 ? laid.fromM : laid.toM });
      const { positions, indices = [] } = bulkheadAt(laid, way, tunnels, origin) ?? {};
      const faces = Array.from(
        { length: indices.length / 3 },
        (_, face) => [0, 1, 2].map((corner) => vectorAt(positions, indices[3 * face + corner])),
      );
      return tunnels.index.abreastOf(origin, 20).filter(({ rail, atM }) => {
        const { curve } = track.rails[rail];
        const isHit = ([x, y]) => {
          const [from, to] = [-2, 2].map((aheadM) =>
            subtract(transformPoint(curveFrame(curve, atM + aheadM), [x, y, 0]), origin)
          );
          return faces.some((face) => pierces(from, to, face));
        };
        return atM > 3 && atM < curve.lengthM - 3 && [[-1.2, 1], [1.2, 1], [0, 3.5]].some(isHit);
      }).map(({ rail, atM }) => `${track.rails[rail].name} ${atM.toFixed(1)}`);
    })
  );
}

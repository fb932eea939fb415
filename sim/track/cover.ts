import type { CurveSample } from "../../geometry/mod.ts";
import type { World } from "../../packs/mod.ts";

/** For each rail, where it goes under enclosed scenery or a `<cover>`, and where it comes out, in turn. */
export type Cover = readonly Float64Array[];

const OPEN = new Float64Array(0);

export function indexCover({ track, scenery, ambiences }: World): Cover {
  const byRail = Map.groupBy(
    [
      ...scenery.filter(({ enclosed }) => enclosed),
      ...[...ambiences].flatMap(([rail, { covers }]) => covers.map((span) => ({ ...span, rail }))),
    ],
    ({ rail }) => rail as number,
  );
  return track.rails.map((_, rail) => {
    const edgesM: number[] = [];
    for (const { fromM, toM } of byRail.get(rail)?.sort((a, b) => a.fromM - b.fromM) ?? []) {
      if (fromM <= (edgesM.at(-1) ?? -Infinity)) edgesM.push(Math.max(toM, edgesM.pop()!));
      else edgesM.push(fromM, toM);
    }
    return edgesM.length === 0 ? OPEN : Float64Array.from(edgesM);
  });
}

export function isUnderCover(edgesM: Float64Array, { atM }: CurveSample): boolean {
  let passed = 0;
  for (let stride = 1 << (31 - Math.clz32(edgesM.length | 1)); stride > 0; stride >>= 1) {
    if (passed + stride <= edgesM.length && edgesM[passed + stride - 1]! <= atM) passed += stride;
  }
  return passed % 2 === 1;
}

import { treeSkeleton, treeSprays, treeWood } from "../../geometry/mod.ts";
import type { Material, Tree } from "../../packs/mod.ts";
import type { PaintedTriangles } from "./build_submesh.ts";

/** Some of a tree. The finer layers are left out with distance, as smaller shapes are. */
export interface TreeLayer {
  readonly triangles: PaintedTriangles;
  readonly material: Material | undefined;
  /** How large it counts as, as a share of the whole tree. */
  readonly sizeShare: number;
}

/** At medium quality, a tree of 10 m has these from any distance, from 75 m and from 15 m. */
const SIZE_SHARES = [1, 0.045, 0.009] as const;

const grown = new WeakMap<Tree, readonly TreeLayer[]>();

export function treeLayers(tree: Tree): readonly TreeLayer[] {
  if (!grown.has(tree)) {
    const skeleton = treeSkeleton(tree);
    const { stem, limbs } = treeWood(tree, skeleton);
    grown.set(tree, [
      { triangles: stem, material: tree.bark, sizeShare: SIZE_SHARES[0] },
      { triangles: limbs, material: tree.bark, sizeShare: SIZE_SHARES[2] },
      ...treeSprays(tree, skeleton).map((triangles, order) => (
        { triangles, material: tree.foliage, sizeShare: SIZE_SHARES[order]! }
      )),
    ]);
  }
  return grown.get(tree)!;
}

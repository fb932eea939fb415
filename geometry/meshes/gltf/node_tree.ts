import { type GLTF, type mat4, MathUtils, type vec3, type vec4 } from "@gltf-transform/core";
import { multiply, type Transform } from "../../transform.ts";
import type { Vector } from "../../vector.ts";

export function matrixTransform(matrix: ArrayLike<number>, first = 0): Transform {
  const column = (at: number): Vector => [matrix[at]!, matrix[at + 1]!, matrix[at + 2]!];
  return {
    x: column(first),
    y: column(first + 4),
    z: column(first + 8),
    origin: column(first + 12),
  };
}

export function localTransform(
  { matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }: GLTF.INode,
): Transform {
  return matrixTransform(
    matrix ?? MathUtils.compose(
      translation as vec3,
      rotation as vec4,
      scale as vec3,
      Array(16).fill(0) as mat4,
    ),
  );
}

/** The nodes of a glTF that has been checked, and where each is. */
export class NodeTree {
  readonly #json: GLTF.IGLTF;
  readonly #parents = new Map<number, number>();
  readonly #transforms: Transform[] = [];

  constructor(json: GLTF.IGLTF) {
    this.#json = json;
    json.nodes?.forEach(({ children = [] }, parent) => {
      for (const child of children) this.#parents.set(child, parent);
    });
  }

  /** Those of the default scene. */
  get shown(): Set<number> {
    const { scenes, scene = 0, nodes } = this.#json;
    const shown = new Set((scenes![scene] ?? scenes![0]!).nodes);
    for (const index of shown) nodes![index]!.children?.forEach((child) => shown.add(child));
    return shown;
  }

  transformOf(index: number): Transform {
    if (this.#transforms[index]) return this.#transforms[index];
    const parent = this.#parents.get(index);
    const own = localTransform(this.#json.nodes![index]!);
    return this.#transforms[index] = parent === undefined
      ? own
      : multiply(this.transformOf(parent), own);
  }
}

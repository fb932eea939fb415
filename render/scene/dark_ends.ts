import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial } from "three";
import { subtract, type Vector } from "../../geometry/mod.ts";
import type { Cell } from "../../packs/mod.ts";

const MOST_ENDS = 16;
/** Two triangles across each end of a cell. */
const CORNERS = [0, 1, 2, 1, 2, 3, 4, 5, 6, 5, 6, 7];

/** Stops up tunnels where they cease to be drawn, so that the sky does not show at the end of a long straight. */
export class DarkEnds {
  readonly #positions = new BufferAttribute(new Float32Array(MOST_ENDS * CORNERS.length * 3), 3);
  readonly mesh: Mesh<BufferGeometry, MeshBasicMaterial> = new Mesh(
    new BufferGeometry().setAttribute("position", this.#positions),
    new MeshBasicMaterial({ color: 0, side: DoubleSide }),
  );

  constructor() {
    this.mesh.frustumCulled = false;
  }

  update(cells: readonly Cell[], eye: Vector): Mesh {
    const points = cells.slice(0, MOST_ENDS).flatMap(({ corners }) =>
      CORNERS.flatMap((corner) => subtract(corners[corner]!, eye))
    );
    this.#positions.set(points).needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, points.length / 3);
    return this.mesh;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}

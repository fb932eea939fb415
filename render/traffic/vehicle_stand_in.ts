import type { Point } from "../../geometry/mod.ts";
import type { TownFittings } from "../../packs/mod.ts";
import { FaceMeshes, type TriangleSink } from "../town/face_mesh.ts";
import { about, addMoulding } from "../town/wall.ts";

/** From the back to the front, where out is towards +z. */
const BODY: readonly Point[] = [[0.5, 0.15], [0.49, 0.64], [-0.25, 0.65], [-0.49, 0.52], [
  -0.5,
  0.15,
]];
const CABIN: readonly Point[] = [[0.44, 0.64], [0.3, 0.97], [-0.09, 0.97], [-0.26, 0.64]];
const ROOF: readonly Point[] = [[0.31, 1], [-0.1, 1]];
const WHEELS: readonly Point[] = [[0.38, 0], [0.38, 0.2], [-0.38, 0.2], [-0.38, 0]];

/** What stands for any small vehicle far off, and casts the shadows of all. It is 1 m each way. */
export function addStandIn(sink: TriangleSink, { paint, glass }: TownFittings): void {
  const meshes = new FaceMeshes([0, 0]);
  const across = { from: [0, 0], way: [1, 0] } as const;
  addMoulding(meshes.standing(paint, 1), across, about(0, 1), BODY, true);
  addMoulding(meshes.standing(paint, 1), across, about(0, 0.84), ROOF, false);
  addMoulding(meshes.standing(glass, 1), across, about(0, 0.84), CABIN, true);
  addMoulding(meshes.standing(glass, 1), across, about(0, 0.9), WHEELS, true);
  meshes.handTo(sink);
}

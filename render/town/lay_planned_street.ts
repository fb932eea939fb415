import { lerp, type Point, pointsApartM } from "../../geometry/mod.ts";
import type { FaceMesh, FaceMeshes } from "./face_mesh.ts";
import type { GroundSurface } from "./ground_surface.ts";
import { markingsOf } from "./markings.ts";
import { ribbonPieces } from "./ribbons.ts";
import type { FoundRow } from "./sheet_index.ts";

/** A road may pass this far over a dip or a hump, and so need not follow each triangle of the ground. */
const SLACK_M = 0.03;
const ROAD_LIFT_M = 0.05;
const PAINT_LIFT_M = 0.09;
const LONGEST_PIECE_M = 17;

/** One of a district's streets, which are straight. With a kerb, its pavements are left to be raised. */
export function layPlannedStreet(
  meshes: FaceMeshes,
  street: FoundRow<"streetPlan">,
  surface: GroundSurface,
): void {
  const { sheet, values: { width, pavement, zebra } } = street;
  const { layer, markings } = sheet;
  const [from, to] = street.rings[0] as [Point, Point];
  const lay = (pieces: Iterable<Point[]>, mesh: FaceMesh, liftM: number): void => {
    for (const piece of pieces) surface.drape(piece, mesh, liftM, SLACK_M);
  };
  if (markings) {
    lay(markingsOf(street, [from, to]), meshes.lying(markings, layer + 1), PAINT_LIFT_M);
  }
  if (zebra) return;
  const count = Math.ceil(pointsApartM(from, to) / Math.max(LONGEST_PIECE_M, width));
  const line = Array.from({ length: count + 1 }, (_, step): Point => [
    lerp(from[0], to[0], step / count),
    lerp(from[1], to[1], step / count),
  ]);
  lay(ribbonPieces(line, width / 2, true), meshes.lying(sheet.material, layer), ROAD_LIFT_M);
  if (sheet.kerb) return;
  for (const piece of ribbonPieces([from, to], width / 2 + pavement, true)) {
    surface.drape(piece, meshes.lying(sheet.pavement, layer - 1), SLACK_M / 2);
  }
}

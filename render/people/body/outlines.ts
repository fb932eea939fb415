/** The fewest triangles that still read as a person, for those who are a few pixels tall. */
import type { PartMesh } from "./part_mesh.ts";
import { evenAngles } from "./sculpting.ts";
import { armPoint, BONES, HIP_ASIDE_M, HIP_M, KNEE_M, type Physique } from "./skeleton.ts";
import { headPoint } from "./skull.ts";
import type { TopCut } from "./top.ts";
import { trunkPoint } from "./trunk.ts";

const SQUARE = evenAngles(4).map((angle) => angle + Math.PI / 4);
const TRIANGLE = evenAngles(3);

/** Its hair is only a colour. */
export function outlineHead(mesh: PartMesh): void {
  const rows = [[125, 45], [45, 118], [-135, 70]] as const;
  mesh.grid("face", rows, SQUARE, ([upMm, radiusMm], angle) => {
    const aheadMm = radiusMm * Math.cos(angle);
    return {
      point: headPoint([0.9 * radiusMm * Math.sin(angle), upMm, 1.1 * aheadMm]),
      bones: [BONES.head],
      pattern: [0, upMm, 0, upMm - aheadMm - 20],
    };
  });
}

export function outlineTop(mesh: PartMesh, { hemM }: TopCut, physique: Physique): void {
  const rows = [[1.5, 0], [1.42, 0.07], [Math.max(hemM, 0.8), 0.04]] as const;
  mesh.grid("top", rows, SQUARE, ([upM, easeM], angle) => ({
    point: trunkPoint(physique, angle, upM, easeM),
    bones: [upM > 1 ? BONES.chest : BONES.pelvis],
  }));
  mesh.pair(() =>
    mesh.grid(
      "sleeve",
      [[0, 0.045], [0.6, 0.05]] as const,
      TRIANGLE,
      ([downM, radiusM], angle) => ({
        point: armPoint(physique, downM, radiusM * Math.sin(angle), radiusM * Math.cos(angle)),
        bones: [downM > 0 ? BONES.forearm : BONES.arm],
        pattern: [0, downM, 0, 1],
      }),
    )
  );
}

export function outlineLegs(mesh: PartMesh): void {
  const rows = [[HIP_M, 0.115, BONES.thigh], [KNEE_M, 0.085, BONES.shin], [
    0,
    0.07,
    BONES.shin,
  ]] as const;
  mesh.pair(() =>
    mesh.grid("legs", rows, TRIANGLE, ([upM, radiusM, bone], angle) => ({
      point: [HIP_ASIDE_M + radiusM * Math.sin(angle), upM, -radiusM * Math.cos(angle)],
      bones: [bone],
    }))
  );
}

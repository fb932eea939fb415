import { CLIP_FRAMES } from "./baked_layout.ts";
import type { BakedMesh } from "./baked_mesh.ts";

/** What stays within this share of a figure's height from its lowest point is on the ground. */
const SOLE_SHARE = 0.02;

function forEachVertex(
  meshes: readonly BakedMesh[],
  visit: (mesh: BakedMesh, vertex: number) => void,
): void {
  for (const mesh of meshes) {
    for (let vertex = 0; vertex < mesh.vertices; vertex++) visit(mesh, vertex);
  }
}

/** The mean of the z of all the vertices in a frame. */
export function middleOf(meshes: readonly BakedMesh[], frame: number): number {
  let sumM = 0;
  let count = 0;
  forEachVertex(meshes, (mesh, vertex) => {
    sumM += mesh.table.floats[mesh.floatOf(frame, vertex, 2)]!;
    count++;
  });
  return sumM / count;
}

/** Makes a walk that travels `backM` along z stay on the spot. */
export function holdInPlace(meshes: readonly BakedMesh[], backM: number): void {
  for (let frame = 0; frame < CLIP_FRAMES; frame++) {
    forEachVertex(meshes, (mesh, vertex) => {
      mesh.table.floats[mesh.floatOf(frame, vertex, 2)]! -= backM * frame / CLIP_FRAMES;
    });
  }
}

/** How far the ground passes under a walk on the spot, by how fast its soles go back. It is 0 if they do not. */
export function measureStrideM(meshes: readonly BakedMesh[]): number {
  const frames = Array.from({ length: CLIP_FRAMES }, (_, frame) => frame);
  const lowsM = frames.map(() => Infinity);
  let topM = -Infinity;
  forEachVertex(meshes, (mesh, vertex) => {
    for (const frame of frames) {
      const upM = mesh.table.floats[mesh.floatOf(frame, vertex, 1)]!;
      lowsM[frame] = Math.min(lowsM[frame]!, upM);
      topM = Math.max(topM, upM);
    }
  });
  const soleM = SOLE_SHARE * (topM - Math.min(...lowsM));
  const stepsM: number[] = [];
  forEachVertex(meshes, (mesh, vertex) => {
    const at = (frame: number, axis: number): number =>
      mesh.table.floats[mesh.floatOf(frame, vertex, axis)]!;
    for (const frame of frames) {
      const next = (frame + 1) % CLIP_FRAMES;
      const isDown = at(frame, 1) < lowsM[frame]! + soleM && at(next, 1) < lowsM[next]! + soleM;
      // A foot that skims the ground as it swings goes the other way.
      if (isDown && at(next, 2) > at(frame, 2)) stepsM.push(at(next, 2) - at(frame, 2));
    }
  });
  return CLIP_FRAMES * (stepsM.sort((a, b) => a - b)[stepsM.length >> 1] ?? 0);
}

import type { StillObject } from "../still/still_object.ts";

/** How far to the right the other rail is, at the start of a block and at its end. */
export interface Slide {
  readonly nearM: number;
  readonly farM: number;
}

/**
 * Stretches a platform's middle, a roof's, or the ground between two rails, across to the other rail.
 * By convention its first two vertices are the edge that moves, and its next two the edge that stays;
 * a second four, for an underside, do the same.
 */
export function slideEdge({ vertices }: StillObject, { nearM, farM }: Slide): void {
  const move = (index: number, opposite: number, acrossM: number): void => {
    const [, y, z] = vertices[index]!.position;
    vertices[index]!.position = [acrossM - vertices[opposite]!.position[0], y, z];
  };
  for (const first of [0, 4].filter((first) => first + 4 <= vertices.length)) {
    move(first, first + 3, nearM);
    move(first + 1, first + 2, farM);
  }
}

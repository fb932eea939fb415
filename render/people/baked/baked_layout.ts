/**
 * Where things are in the table of one baked mesh, in texels: a position and a normal for each vertex
 * of each frame; the three axes of the face in each frame; and each vertex's move for each morph.
 */
import { PERSON_MORPHS } from "../../../packs/mod.ts";

export const CLIP_FRAMES = 12;
/** Walking, standing and sitting. */
const BAKED_FRAMES: number = 3 * CLIP_FRAMES;

export function vertexTexel(vertices: number, frame: number, vertex: number): number {
  return 2 * (frame * vertices + vertex);
}

export function faceAxesTexel(vertices: number, frame: number): number {
  return vertexTexel(vertices, BAKED_FRAMES, 0) + 3 * frame;
}

export function morphTexel(vertices: number, vertex: number): number {
  return faceAxesTexel(vertices, BAKED_FRAMES) + PERSON_MORPHS.length * vertex;
}

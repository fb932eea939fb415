/** Bakes a pack's animated figure into tables of vertices, so that any number of it are one draw call a mesh. */
import { type AnimationClip, AnimationMixer, LoopOnce, Matrix4, Mesh, type Object3D } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { morphTargetsOf, type Person } from "../../../packs/mod.ts";
import { writeTransform } from "../../gpu/set_transform.ts";
import type { LoadedMesh } from "../../meshes/loaded_mesh.ts";
import { CLIP_FRAMES } from "./baked_layout.ts";
import { BakedMesh } from "./baked_mesh.ts";
import { holdInPlace, measureStrideM, middleOf } from "./measure_stride.ts";

/** A figure with more vertices than this would need a larger texture than every card has. */
export const MOST_PERSON_VERTICES = 50_000;
/** A walk whose feet go back less than this is not stepping, and is played at a usual stride. */
const LEAST_STRIDE_M = 0.2;
const USUAL_STRIDE_M = 1.45;

export interface BakedPerson {
  readonly meshes: readonly BakedMesh[];
  /** How far it goes in one turn of its walk. */
  readonly strideM: number;
  readonly idleS: number;
  readonly sitS: number;
}

function meshesIn(scene: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  scene.traverse((object) =>
    object instanceof Mesh && object.geometry.hasAttribute("position") && meshes.push(object)
  );
  return meshes;
}

/** Nothing, if it has too many vertices. */
export function bakePerson(
  person: Person,
  { scene, clips }: NonNullable<LoadedMesh["animated"]>,
): BakedPerson | undefined {
  const copy = clone(scene);
  const sources = meshesIn(copy);
  const vertices = sources.reduce(
    (sum, { geometry }) => sum + geometry.getAttribute("position").count,
    0,
  );
  if (vertices > MOST_PERSON_VERTICES) return undefined;
  const targets = morphTargetsOf(
    person,
    sources.flatMap(({ morphTargetDictionary }) => Object.keys(morphTargetDictionary ?? {})),
  );
  const meshes = sources.map((source) => new BakedMesh(source, targets));
  const toModel = new Matrix4();
  writeTransform(person.mesh.transform, toModel.elements);
  const mixer = new AnimationMixer(copy);
  const writeFrame = (frame: number, clip: AnimationClip, timeS: number): void => {
    mixer.stopAllAction().clipAction(clip).setLoop(LoopOnce, 1).play().clampWhenFinished = true;
    mixer.setTime(timeS);
    copy.updateMatrixWorld(true);
    for (const mesh of meshes) mesh.writeFrame(frame, toModel);
  };

  const { walk: walkName, idle: idleName, sit: sitName } = person.clips;
  const [walk = clips[0]!, idle, sit = idle] = [walkName, idleName, sitName].map((wanted) =>
    clips.find(({ name }) => name === wanted?.name)
  );
  writeFrame(0, walk, walk.duration);
  const endM = middleOf(meshes, 0);
  [walk, idle, sit].forEach((clip, order) => {
    for (let frame = 0; frame < CLIP_FRAMES; frame++) {
      writeFrame(
        order * CLIP_FRAMES + frame,
        clip ?? walk,
        clip ? (clip.duration * frame) / CLIP_FRAMES : 0,
      );
    }
  });
  const travelM = middleOf(meshes, 0) - endM;
  const isTravelling = travelM > LEAST_STRIDE_M;
  if (isTravelling) holdInPlace(meshes, -travelM);
  const measuredM = isTravelling ? travelM : measureStrideM(meshes);
  return {
    meshes,
    strideM: person.strideM ?? (measuredM > LEAST_STRIDE_M ? measuredM : USUAL_STRIDE_M),
    idleS: idle?.duration || 1,
    sitS: sit?.duration || 1,
  };
}

import type { Material as GpuMaterial } from "three";
import { clamp, lerp } from "../../geometry/mod.ts";
import { type Message, msg, type Person } from "../../packs/mod.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import type { LoadedMesh } from "../meshes/loaded_mesh.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { type BakedPerson, bakePerson, MOST_PERSON_VERTICES } from "./baked/bake_person.ts";
import { bakedMaterial } from "./baked/baked_material.ts";
import { FigureBatch, type FigureInstance } from "./figure_batch.ts";
import type { FigureRoll } from "./figure_roll.ts";
import { FaceExpression } from "./motion/expression.ts";
import type { FigureMoment } from "./motion/figure_moment.ts";
import { leanWhole, type Troupe } from "./troupe.ts";

/** A face that seems further off than this keeps still. */
const FACE_SEEN_M = 14;
/** How far the eyes are turned at the full weight of their morph targets. */
const FULL_GLANCE_RAD = 0.6;

/** A pack's `<person>`s. It has no batches if there are none that can be used. */
export class PackTroupe implements Troupe {
  readonly batches: readonly FigureBatch[];
  readonly #persons: readonly BakedPerson[];
  readonly #face = new FaceExpression();

  constructor(
    persons: readonly Person[],
    files: ReadonlyMap<string, LoadedMesh>,
    lighting: Lighting,
    warn: (message: Message) => void,
  ) {
    this.#persons = persons.flatMap((person) => {
      const animated = files.get(person.mesh.file ?? "")?.animated;
      const baked = animated && bakePerson(person, animated);
      if (baked) return baked;
      warn(
        msg(
          "The person {file} is left out: expected a glTF with an animation and at most {limit:,} vertices",
          { file: person.mesh.file ?? "", limit: MOST_PERSON_VERTICES },
        ),
      );
      return [];
    });
    this.batches = this.#persons.map(({ meshes }) =>
      new FigureBatch(meshes.map(({ source, geometry, table, vertices, faceVertex }) => ({
        geometry,
        material: bakedMaterial(
          source.material as GpuMaterial,
          lighting,
          table,
          vertices,
          faceVertex !== undefined,
        ),
      })))
    );
  }

  add(
    pass: RenderPass,
    roll: FigureRoll,
    index: number,
    moment: FigureMoment,
    figure: FigureInstance,
  ): void {
    if (pass.isDepthOnly || this.batches.length === 0) return;
    const { seed, walkedM, timeS, gait, sat } = moment;
    const which = Math.floor(seed * 997) % this.batches.length;
    const { strideM, idleS, sitS } = this.#persons[which]!;
    figure.size = lerp(0.93, 1.07, (seed * 89) % 1);
    const rests = timeS / (sat > 0.5 ? sitS : idleS) + 53 * seed;
    figure.stance.set((walkedM / (figure.size * strideM)) % 1, rests % 1, gait, sat);
    figure.mien.set(0, 0, 0, 0);
    if (roll.seemsM[index]! < FACE_SEEN_M) {
      const { blink, speak, smile, headRad, eyesRad } = this.#face.update(moment, 1, false);
      figure.mien.set(blink, speak, smile, clamp((headRad + eyesRad) / FULL_GLANCE_RAD, -1, 1));
    }
    leanWhole(moment, figure);
    this.batches[which]!.add(figure);
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
  }
}

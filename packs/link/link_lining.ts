import { IDENTITY, type Transform } from "../../geometry/mod.ts";
import { grouped, LIMITS } from "../limits.ts";
import type { Element, Written } from "../schema/schema.ts";
import { modelOf } from "../world/model.ts";
import type { Lining } from "../world/world.ts";
import { type Definitions, Resolver } from "./definitions.ts";
import { flatProfile } from "./link_profile.ts";
import type { ModelLinker } from "./model_linker.ts";

const MIRROR: Transform = { ...IDENTITY, x: [-1, 0, 0] };

function partLining(part: Element<"sweep" | "every">, models: ModelLinker): Lining | undefined {
  const { upright } = part;
  if (part.element === "every") {
    const row = {
      model: models.group(part),
      everyM: part.distance,
      firstM: part.first ?? part.distance / 2,
      upright,
    };
    return { sweeps: [], rows: [row], enclosed: false };
  }
  const material = models.materialFor(part.material);
  const linked = models.profile.build(part.profile);
  return linked &&
    { sweeps: [{ profile: flatProfile(linked), material, upright }], rows: [], enclosed: false };
}

/** A sweep, and a row that is hardly ever placed, each count as one. */
function shapesPerMetre({ sweeps, rows }: Lining): number {
  return rows.reduce(
    (sum, { model, everyM }) => sum + Math.max(1, model.leafCount / everyM),
    sweeps.length,
  );
}

/** Builds what a `<scenery>` is made of, with all that it uses and holds flattened into it. */
export function liningResolver(
  definitions: Definitions,
  models: ModelLinker,
): Resolver<"scenery", Lining> {
  const resolver = new Resolver(
    definitions,
    "scenery",
    (written: Written<"scenery">, base: Lining | undefined): Lining | undefined => {
      const inner = (written.parts ?? []).map((part) => {
        if (part.element !== "scenery") return partLining(part, models);
        for (
          const placing of (["rail", "from", "to"] as const).filter((name) =>
            part[name] !== undefined
          )
        ) {
          definitions.problems.warn(
            part,
            `A <scenery> inside another covers the same stretch, so ${placing} is ignored`,
            placing,
          );
        }
        return resolver.build(part);
      });
      const linings = [base, ...inner].filter((lining) => lining !== undefined);
      const density = linings.reduce((sum, lining) => sum + shapesPerMetre(lining), 0);
      if (density > LIMITS.shapesPerMetre) {
        const message = `This <scenery> has ${
          grouped(Math.ceil(density))
        } shapes a metre, and the limit is ${LIMITS.shapesPerMetre}`;
        return definitions.problems.error(written, message);
      }

      const material = models.materialFor(written.material);
      const transform = written.mirror ? MIRROR : IDENTITY;
      return {
        enclosed: written.enclosed === true || linings.some(({ enclosed }) => enclosed),
        sweeps: linings.flatMap(({ sweeps }) => sweeps).map((sweep) => ({
          ...sweep,
          profile: flatProfile({ profile: sweep.profile, transform }),
          material: sweep.material ?? material,
        })),
        rows: linings.flatMap(({ rows }) => rows).map((row) =>
          material || written.mirror
            ? { ...row, model: modelOf([row.model], { transform, material }) }
            : row
        ),
      };
    },
  );
  return resolver;
}

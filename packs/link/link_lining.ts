import { IDENTITY, type Transform, translation } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { grouped, LIMITS } from "../limits.ts";
import type { Element, Written } from "../schema/schema.ts";
import { type Model, modelOf } from "../world/model.ts";
import { BARE_LINING, type Lining, withModels } from "../world/scenery.ts";
import { type Definitions, Resolver } from "./definitions.ts";
import { flatProfile } from "./link_profile.ts";
import type { ModelLinker } from "./model_linker.ts";

const MIRROR: Transform = { ...IDENTITY, x: [-1, 0, 0] };
const PLACING = ["rail", "from", "to", "station"] as const;

function partLining(
  part: Element<"sweep" | "every" | "ends" | "atStop">,
  models: ModelLinker,
): Lining | undefined {
  const { upright } = part;
  if (part.element === "sweep") {
    const material = models.materialFor(part.material);
    const linked = models.profile.build(part.profile);
    return linked &&
      {
        ...BARE_LINING,
        sweeps: [{
          profile: flatProfile(linked),
          material,
          upright,
          isLengthwise: part.lengthwise,
        }],
      };
  }
  const model = models.group(part);
  if (part.element !== "every") {
    const at = part.element === "atStop" ? "stop" : part.only ?? "end";
    return { ...BARE_LINING, fixtures: [{ model, at, upright }] };
  }
  const firstM = part.first ?? part.distance / 2;
  return { ...BARE_LINING, rows: [{ model, everyM: part.distance, firstM, upright }] };
}

/** A sweep, a fixture, and a row that is hardly ever placed, each count as one. */
function shapesPerMetre({ sweeps, rows, fixtures }: Lining): number {
  return rows.reduce(
    (sum, { model, everyM }) => sum + Math.max(1, model.leafCount / everyM),
    sweeps.length + fixtures.length,
  );
}

function movedLining(lining: Lining, transform: Transform): Lining {
  return {
    ...withModels(lining, (model) => modelOf([model], { transform })),
    sweeps: lining.sweeps.map((sweep) => ({
      ...sweep,
      profile: flatProfile({ profile: sweep.profile, transform }),
    })),
  };
}

export function mirroredLining(lining: Lining): Lining {
  const { formation } = lining;
  return {
    ...movedLining(lining, MIRROR),
    formation: formation && { ...formation, leftM: formation.rightM, rightM: formation.leftM },
  };
}

function offsetLining(lining: Lining, rightM: number): Lining {
  const { formation } = lining;
  return {
    ...movedLining(lining, translation([rightM, 0, 0])),
    formation: formation &&
      { ...formation, leftM: formation.leftM - rightM, rightM: formation.rightM + rightM },
  };
}

function joinLinings(
  linings: readonly Lining[],
  written: Written<"scenery">,
  models: ModelLinker,
): Lining {
  const material = models.materialFor(written.material);
  const { formation } = written;
  const givesWay = <Part>(part: Part): Part => written.gaps ? { ...part, hasGaps: true } : part;
  const joined: Lining = {
    enclosed: written.enclosed === true || linings.some(({ enclosed }) => enclosed),
    sweeps: linings.flatMap(({ sweeps }) => sweeps).map((sweep) =>
      givesWay({ ...sweep, material: sweep.material ?? material })
    ),
    rows: linings.flatMap(({ rows }) => rows).map(givesWay),
    fixtures: linings.flatMap(({ fixtures }) => fixtures),
    formation: formation
      ? {
        leftM: formation.left,
        rightM: formation.right,
        heightM: formation.height,
        isBridge: formation.bridge,
      }
      : linings.findLast((lining) => lining.formation)?.formation,
  };
  const painted = material
    ? withModels(joined, (model: Model) => modelOf([model], { material }))
    : joined;
  const sided = written.mirror ? mirroredLining(painted) : painted;
  return written.offset ? offsetLining(sided, written.offset) : sided;
}

function withinReach(
  lining: Lining,
  written: Written<"scenery">,
  problems: Problems,
): Lining | undefined {
  const isTooFar = lining.enclosed &&
    lining.sweeps.some(({ profile }) =>
      profile.points.some((point) => point.some((atM) => Math.abs(atM) > LIMITS.tunnelReachM))
    );
  if (!isTooFar) return lining;
  return problems.error(
    written,
    `This enclosed <scenery> reaches further from its rail than the limit of ${LIMITS.tunnelReachM} m`,
  );
}

/** Builds what a `<scenery>` is made of, with all that it uses and holds flattened into it. */
export function liningResolver(
  definitions: Definitions,
  models: ModelLinker,
): Resolver<"scenery", Lining> {
  const { problems } = definitions;
  const resolver = new Resolver(
    definitions,
    "scenery",
    (written: Written<"scenery">, base: Lining | undefined): Lining | undefined => {
      const inner = (written.parts ?? []).map((part) => {
        if (part.element !== "scenery") return partLining(part, models);
        for (const placing of PLACING.filter((name) => part[name] !== undefined)) {
          const message =
            `A <scenery> inside another covers the same stretch, so ${placing} is ignored`;
          problems.warn(part, message, placing);
        }
        return resolver.build(part);
      });
      const linings = [base, ...inner].filter((lining) => lining !== undefined);
      const density = Math.ceil(linings.reduce((sum, lining) => sum + shapesPerMetre(lining), 0));
      if (density <= LIMITS.shapesPerMetre) {
        return withinReach(joinLinings(linings, written, models), written, problems);
      }
      return problems.error(
        written,
        `This <scenery> has ${
          grouped(density)
        } shapes a metre, and the limit is ${LIMITS.shapesPerMetre}`,
      );
    },
  );
  return resolver;
}

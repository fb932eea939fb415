import { IDENTITY, type Transform, translation } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element, Written } from "../schema/schema.ts";
import { asDressing } from "../world/dressing.ts";
import { type Model, modelOf } from "../world/model.ts";
import { EMPTY_TEMPLATE, type SceneryTemplate, withModels } from "../world/scenery.ts";
import { type Definitions, Resolver } from "./definitions.ts";
import { flatProfile } from "./link_profile.ts";
import type { ModelLinker } from "./model_linker.ts";

const MIRROR: Transform = { ...IDENTITY, x: [-1, 0, 0] };
const PLACING = ["rail", "from", "to", "station"] as const;

function partTemplate(
  part: Element<"sweep" | "every" | "ends" | "atStop">,
  models: ModelLinker,
): SceneryTemplate | undefined {
  const { upright } = part;
  if (part.element === "sweep") {
    const material = models.materialFor(part.material);
    const linked = models.profile.build(part.profile);
    const grimes = part.grimes.map(({ from, to, amount }) => ({ fromM: from, toM: to, amount }));
    return linked &&
      {
        ...EMPTY_TEMPLATE,
        sweeps: [{
          profile: flatProfile(linked),
          material,
          upright,
          isLengthwise: part.lengthwise,
          ...grimes.length > 0 && { grimes },
        }],
      };
  }
  const model = models.group(part);
  if (part.element !== "every") {
    const at = part.element === "atStop" ? "stop" : part.only ?? "end";
    return { ...EMPTY_TEMPLATE, fixtures: [{ model, at, upright }] };
  }
  const firstM = part.first ?? part.distance / 2;
  const row = { model, everyM: part.distance, firstM, upright };
  return { ...EMPTY_TEMPLATE, rows: [part.only ? { ...row, only: part.only } : row] };
}

/** A sweep, a fixture, and a row that is hardly ever placed, each count as one. */
function shapesPerMetre({ sweeps, rows, fixtures }: SceneryTemplate): number {
  return rows.reduce(
    (sum, { model, everyM }) => sum + Math.max(1, model.leafCount / everyM),
    sweeps.length + fixtures.length,
  );
}

function movedTemplate(template: SceneryTemplate, transform: Transform): SceneryTemplate {
  const raisedM = (heightM: number): number => transform.origin[1] + transform.y[1] * heightM;
  return {
    ...withModels(template, (model) => modelOf([model], { transform })),
    sweeps: template.sweeps.map((sweep) => ({
      ...sweep,
      profile: flatProfile({ profile: sweep.profile, transform }),
      ...sweep.grimes && {
        grimes: sweep.grimes.map(({ fromM, toM, amount }) => ({
          fromM: raisedM(fromM),
          toM: raisedM(toM),
          amount,
        })),
      },
    })),
  };
}

function dressedTemplate(template: SceneryTemplate, dressingM: number): SceneryTemplate {
  return {
    ...withModels(template, (model) => asDressing(model, dressingM)),
    sweeps: template.sweeps.map((sweep) => (
      { ...sweep, dressingM: Math.min(dressingM, sweep.dressingM ?? Infinity) }
    )),
  };
}

export function mirroredTemplate(template: SceneryTemplate): SceneryTemplate {
  const { formation } = template;
  return {
    ...movedTemplate(template, MIRROR),
    formation: formation && { ...formation, leftM: formation.rightM, rightM: formation.leftM },
  };
}

/** The same, `factor` times as wide. */
export function widenedTemplate(template: SceneryTemplate, factor: number): SceneryTemplate {
  const { formation } = template;
  return {
    ...movedTemplate(template, { ...IDENTITY, x: [factor, 0, 0] }),
    formation: formation &&
      { ...formation, leftM: formation.leftM * factor, rightM: formation.rightM * factor },
  };
}

export function offsetTemplate(template: SceneryTemplate, rightM: number): SceneryTemplate {
  const { formation } = template;
  return {
    ...movedTemplate(template, translation([rightM, 0, 0])),
    formation: formation &&
      { ...formation, leftM: formation.leftM - rightM, rightM: formation.rightM + rightM },
  };
}

/** The same, `factor` times as high, and then `liftM` higher. Its formation stays as it is. */
function raisedTemplate(template: SceneryTemplate, factor: number, liftM: number): SceneryTemplate {
  return movedTemplate(template, { ...translation([0, liftM, 0]), y: [0, factor, 0] });
}

function joinTemplates(
  templates: readonly SceneryTemplate[],
  written: Written<"scenery">,
  models: ModelLinker,
): SceneryTemplate {
  const material = models.materialFor(written.material);
  const { formation } = written;
  const givesWay = <Part>(part: Part): Part => ({
    ...part,
    ...written.gaps && { hasGaps: true },
    ...written.conductor && { isConductor: true },
  });
  const bulkhead = written.bulkhead
    ? { material: models.materialFor(written.bulkhead.material) }
    : templates.findLast((template) => template.bulkhead)?.bulkhead;
  const haze = written.haze ?? templates.findLast((template) => template.haze !== undefined)?.haze;
  const joined: SceneryTemplate = {
    ...haze !== undefined && { haze },
    ...(written.paved || templates.some(({ isPaved }) => isPaved)) && { isPaved: true },
    ...bulkhead && { bulkhead: { material: bulkhead.material ?? material } },
    enclosed: written.enclosed === true || templates.some(({ enclosed }) => enclosed),
    sweeps: templates.flatMap(({ sweeps }) => sweeps).map((sweep) =>
      givesWay({ ...sweep, material: sweep.material ?? material })
    ),
    rows: templates.flatMap(({ rows }) => rows).map(givesWay),
    fixtures: templates.flatMap(({ fixtures }) => fixtures),
    formation: formation
      ? {
        leftM: formation.left,
        rightM: formation.right,
        heightM: formation.height,
        isBridge: formation.bridge,
      }
      : templates.findLast((template) => template.formation)?.formation,
  };
  const dressed = written.dressing ? dressedTemplate(joined, written.dressing) : joined;
  const painted = material
    ? withModels(dressed, (model: Model) => modelOf([model], { material }))
    : dressed;
  const { widen = 1, heighten = 1, lift = 0 } = written;
  const widened = widen === 1 ? painted : widenedTemplate(painted, widen);
  const raised = heighten === 1 && lift === 0 ? widened : raisedTemplate(widened, heighten, lift);
  const sided = written.mirror ? mirroredTemplate(raised) : raised;
  return written.offset ? offsetTemplate(sided, written.offset) : sided;
}

function withinReach(
  template: SceneryTemplate,
  written: Written<"scenery">,
  problems: Problems,
): SceneryTemplate | undefined {
  const isTooFar = template.enclosed &&
    template.sweeps.some(({ profile }) =>
      profile.points.some((point) => point.some((atM) => Math.abs(atM) > LIMITS.tunnelReachM))
    );
  if (!isTooFar) return template;
  return problems.error(
    written,
    msg("This enclosed <scenery> reaches further from its rail than the limit of {limit} m", {
      limit: LIMITS.tunnelReachM,
    }),
  );
}

/** Builds what a `<scenery>` is made of, with all that it uses and holds flattened into it. */
export function sceneryResolver(
  definitions: Definitions,
  models: ModelLinker,
): Resolver<"scenery", SceneryTemplate> {
  const { problems } = definitions;
  const resolver = new Resolver(
    definitions,
    "scenery",
    (
      written: Written<"scenery">,
      base: SceneryTemplate | undefined,
    ): SceneryTemplate | undefined => {
      if (written.besides?.length && written.rail === undefined && written.station === undefined) {
        const message = msg("Only a <scenery> that is laid is beside anything, so this is ignored");
        problems.warn(written.besides[0]!, message);
      }
      const inner = (written.parts ?? []).map((part) => {
        if (part.element !== "scenery") return partTemplate(part, models);
        for (const placing of PLACING.filter((name) => part[name] !== undefined)) {
          const message = msg(
            "A <scenery> inside another covers the same stretch, so {attribute} is ignored",
            { attribute: placing },
          );
          problems.warn(part, message, placing);
        }
        return resolver.build(part);
      });
      const templates = [base, ...inner].filter((template) => template !== undefined);
      const density = Math.ceil(
        templates.reduce((sum, template) => sum + shapesPerMetre(template), 0),
      );
      if (density <= LIMITS.shapesPerMetre) {
        return withinReach(joinTemplates(templates, written, models), written, problems);
      }
      return problems.error(
        written,
        msg("This <scenery> has {density:,} shapes a metre, and the limit is {limit}", {
          density,
          limit: LIMITS.shapesPerMetre,
        }),
      );
    },
  );
  return resolver;
}

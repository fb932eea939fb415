import { IDENTITY, type LoftSection, multiply, type Shape } from "../../geometry/mod.ts";
import { locationOf, type SourceLocation } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { PART_KEYS } from "../schema/model_elements.ts";
import type { Element, Written } from "../schema/schema.ts";
import { asDressing } from "../world/dressing.ts";
import type { Material } from "../world/material.ts";
import { type Leaf, type MeshPart, type Model, modelOf, type ShapePart } from "../world/model.ts";
import { type Definitions, overlay, Resolver } from "./definitions.ts";
import { effectOf } from "./link_effects.ts";
import { checkedExpression } from "./checked_expression.ts";
import { linkPanel, partAnimationOf } from "./link_animation.ts";
import { linkGlass } from "./link_glass.ts";
import { baseFor, materialOf, repainted } from "./link_material.ts";
import { linkPlate } from "./link_plate.ts";
import { linkTube } from "./link_tube.ts";
import { flatProfile, lathedProfile, type LinkedProfile, linkProfile } from "./link_profile.ts";
import { stepTransform, type Transformed, transformOf } from "./transform_of.ts";

type WrittenPart = Written<(typeof PART_KEYS)[number] | "collider">;
type WrittenShape = Extract<
  WrittenPart,
  {
    element:
      | "box"
      | "sphere"
      | "cylinder"
      | "cone"
      | "capsule"
      | "plane"
      | "billboard"
      | "extrusion"
      | "lathe"
      | "loft"
      | "plate"
      | "tube";
  }
>;

/** Any element that holds a list of parts. */
export interface WrittenGroup extends SourceLocation, Transformed {
  readonly parts?: readonly WrittenPart[];
  readonly material?: Written<"material">;
  readonly dressing?: number;
}

/** Turns written models, colliders, materials and profiles into a world's recipes. */
export class ModelLinker {
  readonly model: Resolver<"model", Model>;
  readonly collider: Resolver<"collider", Model>;
  readonly mesh: Resolver<"mesh", MeshPart>;
  readonly profile: Resolver<"profile", LinkedProfile>;
  readonly material: Resolver<"material", Element<"material">>;
  /** The variables that parts keep for themselves. */
  readonly stateNames = new Set<string>();
  readonly #definitions: Definitions;
  readonly #repaints: readonly Element<"repaint">[];

  constructor(definitions: Definitions, repaints: readonly Element<"repaint">[]) {
    this.#definitions = definitions;
    this.#repaints = repaints;
    const paints = new Map(
      repaints.filter(({ broken }) => !broken).map((repaint) => [
        definitions.find("material", repaint.material, repaint, "material"),
        repaint,
      ]),
    );
    this.model = new Resolver(definitions, "model", (written, base) => this.group(written, base));
    this.collider = new Resolver(
      definitions,
      "collider",
      (written, base) => this.group(written, base),
    );
    this.material = new Resolver(
      definitions,
      "material",
      (written, base) =>
        repainted(overlay<"material">(written, baseFor(written, base)), paints.get(written)),
    );
    this.profile = new Resolver(
      definitions,
      "profile",
      (written, base) => linkProfile(written, base, definitions.problems),
    );
    this.mesh = new Resolver(definitions, "mesh", (written, base) => this.#mesh(written, base));
  }

  /** Links the same definitions afresh, with these colours over its own. */
  repainted(repaints: readonly Element<"repaint">[]): ModelLinker {
    return new ModelLinker(this.#definitions, [...this.#repaints, ...repaints]);
  }

  materialFor(written: Written<"material"> | undefined): Material | undefined {
    const whole = written && this.material.build(written);
    return whole && materialOf(whole, this.#definitions.problems);
  }

  /** `base` comes first among the parts. A group past a limit is reported, and left empty. */
  group(written: WrittenGroup, base?: Model, repeat?: Element<"repeat">): Model {
    const parts: (Leaf | Model)[] = base ? [base] : [];
    for (const writtenPart of written.parts ?? []) {
      const part = this.#part(writtenPart);
      if (part) parts.push(part);
    }
    const model = modelOf(parts, {
      transform: transformOf(written),
      material: this.materialFor(written.material),
      copies: repeat?.count,
      step: repeat && stepTransform(repeat.step),
    });
    if (model.leafCount <= LIMITS.shapes && model.depth <= LIMITS.nesting) {
      return written.dressing ? asDressing(model, written.dressing) : model;
    }
    this.#definitions.problems.error(
      written,
      model.depth > LIMITS.nesting
        ? msg("Models are nested more than {limit} deep, which is the limit", {
          limit: LIMITS.nesting,
        })
        : msg("This comes to {count:,} shapes, and the limit is {limit:,}", {
          count: model.leafCount,
          limit: LIMITS.shapes,
        }),
    );
    return modelOf([]);
  }

  #mesh(written: Written<"mesh">, base: MeshPart | undefined): MeshPart | undefined {
    const transform = transformOf(written);
    const material = this.materialFor(written.material);
    if (written.use !== undefined && !base) return undefined;
    if (written.progress !== undefined) {
      checkedExpression(
        written.progress,
        written,
        "progress",
        this.#definitions.problems,
      );
    }
    return {
      kind: "mesh",
      progress: written.progress ?? base?.progress,
      file: written.src ? written.src.file : base?.file,
      transform: multiply(transform, base?.transform ?? IDENTITY),
      material: material ?? base?.material,
      isAnimated: written.animate ?? base?.isAnimated ?? true,
      clip: written.clip ? { name: written.clip, place: locationOf(written) } : base?.clip,
    };
  }

  #part(written: WrittenPart): Leaf | Model | undefined {
    switch (written.element) {
      case "model":
        return this.model.build(written);
      case "collider":
        return this.collider.build(written);
      case "mesh":
        return this.mesh.build(written);
      case "repeat":
        return this.group(written, undefined, written);
      case "part": {
        const live = partAnimationOf(written, this.#definitions.problems);
        for (const { name } of live.states ?? []) this.stateNames.add(name);
        return { ...this.group(written), live };
      }
      case "readout": {
        const paint = written.paint && this.material.follow(written.paint, written, "paint");
        const colour = paint
          ? materialOf(paint, this.#definitions.problems).diffuse.value
          : undefined;
        return linkPanel(written, this.#definitions.problems, colour);
      }
      case "screen":
      case "monitor":
        return linkPanel(written, this.#definitions.problems);
      case "tree":
        return this.#tree(written);
      case "glass": {
        const arms = written.wipers.map((wiper) => this.group(wiper));
        const material = this.materialFor(written.material);
        return linkGlass(written, material, arms, this.#definitions.problems);
      }
      case "lamp":
      case "sign":
      case "display":
      case "particles":
        return effectOf(written);
      default: {
        const material = this.materialFor(written.material);
        const shape = this.#shape(written);
        const kind = written.element === "billboard" ? "billboard" : "shape";
        const isReadable = written.element === "plane" && written.readable;
        return shape &&
          {
            kind,
            shape,
            transform: transformOf(written),
            material,
            ...isReadable && { isReadable },
          };
      }
    }
  }

  #tree(written: Element<"tree">): ShapePart {
    const { form, seed, bare, size: { x: widthM, y: heightM } } = written;
    return {
      kind: "billboard",
      shape: { kind: "panel", widthM, heightM },
      transform: transformOf(written),
      material: this.materialFor(written.material),
      tree: {
        form,
        seed,
        widthM,
        heightM,
        bareShare: form === "bush" ? 0 : bare,
        bark: this.materialFor(written.bark?.material),
        foliage: this.materialFor(written.foliage.material),
      },
    };
  }

  #shape(written: WrittenShape): Shape | undefined {
    switch (written.element) {
      case "box":
        return {
          kind: "box",
          sizeM: [written.size.x, written.size.y, written.size.z],
          roundingM: written.rounding,
          bevelM: written.bevel,
        };
      case "sphere":
        return { kind: "sphere", radiusM: written.radius.value };
      case "cylinder":
      case "cone":
      case "capsule":
        if (
          written.element === "capsule" && !written.broken &&
          written.height.value < 2 * written.radius.value
        ) {
          this.#definitions.problems.warn(
            written.height,
            msg("This is less than twice the capsule's radius, so the capsule is a sphere"),
          );
        }
        return {
          kind: written.element,
          radiusM: written.radius.value,
          heightM: written.height.value,
          sides: written.sides,
        };
      case "plane":
        return { kind: "plane", widthM: written.size.x, heightM: written.size.z };
      case "billboard":
        return { kind: "panel", widthM: written.size.x, heightM: written.size.y };
      case "extrusion": {
        const linked = this.profile.build(written.profile);
        return linked &&
          { kind: "extrusion", profile: flatProfile(linked), lengthM: written.length };
      }
      case "lathe": {
        const linked = this.profile.build(written.profile);
        return linked && { kind: "lathe", profile: lathedProfile(linked), sides: written.sides };
      }
      case "plate": {
        const profiles = written.profiles.map((profile) => this.profile.build(profile));
        return linkPlate(written, profiles, this.#definitions.problems);
      }
      case "tube":
        return linkTube(written, this.#definitions.problems);
      case "loft":
        return this.#loft(written);
    }
  }

  #loft(written: Element<"loft">): Shape | undefined {
    const sections: LoftSection[] = written.profiles.flatMap((profile) =>
      this.profile.build(profile) ?? []
    )
      .map(({ profile, transform }) => ({ profile, transform }));
    if (written.broken || sections.length < written.profiles.length) return undefined;
    const counts = sections.map(({ profile }) => profile.points.length);
    const around = new Set(counts).size === 1
      ? counts[0]!
      : counts.reduce((sum, count) => sum + count);
    if (around * sections.length <= LIMITS.loftVertices) return { kind: "loft", sections };
    const message = msg("This <loft> comes to {count:,} vertices, and the limit is {limit:,}", {
      count: around * sections.length,
      limit: LIMITS.loftVertices,
    });
    return this.#definitions.problems.error(written, message);
  }
}

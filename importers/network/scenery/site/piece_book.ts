import type { Kit } from "../../../../packs/mod.ts";
import { type Attributes, tag } from "../../../writing/xml.ts";
import type { Hand, SiteRail, SiteSpan } from "./site_section.ts";

export type PieceName = Kit["pieces"][number]["for"];

/** How a piece is fitted. All is as for the right hand, which `hand` then mirrors. */
export interface Fitting {
  readonly hand?: Hand;
  readonly outM?: number;
  readonly liftM?: number;
  readonly widen?: number;
  readonly heighten?: number;
}

/** Too fine a step for `tag`, which writes centimetres. */
function fine(value: number | undefined, usual: number): string | undefined {
  const text = value?.toFixed(3).replace(/\.?0+$/, "");
  return Number(text) === usual ? undefined : text;
}

export function fitted(
  use: string,
  { hand = 1, outM = 0, liftM, widen, heighten }: Fitting = {},
  more: Attributes = {},
): string {
  return tag("scenery", {
    use,
    mirror: hand < 0 || undefined,
    widen: fine(widen, 1),
    heighten: fine(heighten, 1),
    offset: fine(hand * outM, 0),
    lift: fine(liftM, 0),
    ...more,
  });
}

export function along({ name, curve }: SiteRail, { fromM, toM }: SiteSpan): Attributes {
  return {
    rail: name,
    from: fromM < 0.005 ? undefined : fromM,
    to: toM > curve.lengthM - 0.011 ? undefined : toM,
  };
}

/** The kit's pieces, and the pack's own definitions that are put together from them. */
export class PieceBook {
  readonly kit: Kit;
  readonly definitions: string[] = [];
  readonly #names = new Map<string, string>();
  readonly #counts = new Map<string, number>();

  constructor(kit: Kit) {
    this.kit = kit;
  }

  reference(piece: PieceName): string {
    return this.kit.pieces.find((own) => own.for === piece)?.is ?? `metro-kit:${piece}`;
  }

  piece(piece: PieceName, fitting?: Fitting, more?: Attributes): string {
    return fitted(this.reference(piece), fitting, more);
  }

  /** A piece that is 1 m wide, fitted between two distances to the right. */
  span(piece: PieceName, leftM: number, rightM: number, fitting?: Fitting): string {
    return this.piece(piece, { ...fitting, outM: leftM, widen: rightM - leftM });
  }

  /** The name of a definition, which is made the first time that it is asked for. */
  define(
    element: "scenery" | "material",
    kind: string,
    attributes: Attributes,
    children: readonly string[] = [],
  ): string {
    const key = JSON.stringify([kind, attributes, children]);
    const known = this.#names.get(key);
    if (known) return known;
    const count = (this.#counts.get(kind) ?? 0) + 1;
    const name = `${kind}-${count}`;
    this.#counts.set(kind, count);
    this.#names.set(key, name);
    this.definitions.push(tag(element, { name, ...attributes }, children));
    return name;
  }

  /** A material as XML, in a line's colour if the kit has it repainted. */
  paint(material: string, colour: string | undefined): string {
    const isRepainted = colour && this.kit.lineColours.some((each) => each.material === material);
    const use = isRepainted
      ? this.define("material", "line-colour", { use: material, tint: colour })
      : material;
    return tag("material", { use });
  }
}

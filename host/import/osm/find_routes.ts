import type { ImportRoute } from "../../../packs/mod.ts";
import { inListOrder } from "../find_route.ts";
import { tidyName } from "../survey.ts";
import { type Extract, keyOf, type OsmElement } from "./extract.ts";
import { colourOf, isOpen, isRunningLine, modeOf } from "./tags.ts";

/** One direction or branch of a route. Named ways are all one variant, with no stops. */
export interface Variant {
  readonly ways: readonly OsmElement[];
  readonly stops: readonly OsmElement[];
  readonly tags: OsmElement["tags"];
}

export interface OsmRoute extends ImportRoute {
  readonly variants: readonly Variant[];
  /** Those of its relations, and of their route master. */
  readonly otherNames: readonly string[];
}

export function isRouteRelation({ type, tags }: OsmElement): boolean {
  return type === "relation" && modeOf(tags.route) !== undefined && isOpen(tags);
}

function variantOf({ members, tags }: OsmElement, extract: Extract): Variant {
  const found = members.flatMap(({ type, ref, role }) => {
    const element = extract.get(keyOf(type, ref));
    return element?.points.length && !role.includes("inactive") ? [{ element, role }] : [];
  });
  const isPlatform = ({ element: { tags }, role }: (typeof found)[number]): boolean =>
    role.startsWith("platform") || [tags.railway, tags.public_transport].includes("platform");
  const elementsOf = (type: string): OsmElement[] =>
    found.filter((member) => member.element.type === type && !isPlatform(member))
      .map(({ element }) => element);
  const ways = elementsOf("way").filter(({ tags }) => isOpen(tags) && tags.building === undefined);
  return { ways, stops: elementsOf("node").filter(({ tags }) => isOpen(tags)), tags };
}

function fromRelations(extract: Extract): OsmRoute[] {
  const masters = new Map(
    extract.values().filter(({ tags }) => tags.route_master !== undefined)
      .flatMap(({ members, tags }) => members.map(({ ref }) => [ref, tags] as const)),
  );
  const relations = [...extract.values()].filter(isRouteRelation).map((relation) => {
    const [{ tags }, master] = [relation, masters.get(relation.id)];
    // A direction is named as "Line 1: North → South".
    const name = tidyName(master?.name ?? tags.name?.replace(/[:：].*/, "") ?? "");
    const ref = tidyName(tags.ref ?? master?.ref ?? "");
    const colour = colourOf(tags) ?? colourOf(master ?? {});
    const mode = modeOf(tags.route)!;
    return {
      id: ref || name || relation.id,
      ref,
      name,
      mode,
      colour,
      ...variantOf(relation, extract),
    };
  }).filter(({ ways }) => ways.length > 0);

  const groups = [...Map.groupBy(relations, ({ id, mode }) => `${mode} ${id}`).values()];
  return groups.map((variants) => {
    const { id, ref, name, mode } = variants[0]!;
    const isShared = groups.filter(([other]) => other!.id === id).length > 1;
    const colour = variants.find((variant) => variant.colour)?.colour;
    const otherNames = variants.flatMap(({ tags, name }) => [name, tidyName(tags.name ?? "")]);
    return { id: isShared ? `${mode} ${id}` : id, ref, name, mode, colour, variants, otherNames };
  });
}

function fromWays(extract: Extract): OsmRoute[] {
  const named = extract.values().filter(({ type, tags, points }) =>
    type === "way" && points.length > 1 && isRunningLine(tags) && tidyName(tags.name ?? "")
  );
  return Array.from(Map.groupBy(named, ({ tags }) => tidyName(tags.name!)), ([name, ways]) => ({
    id: name,
    ref: "",
    name,
    mode: modeOf(ways[0]!.tags.railway)!,
    colour: ways.values().map(({ tags }) => colourOf(tags)).find(Boolean),
    variants: [{ ways, stops: [], tags: {} }],
    otherNames: [],
  }));
}

/** Route relations, and the named ways that no relation takes in. */
export function findRoutes(extract: Extract): OsmRoute[] {
  const related = fromRelations(extract);
  const taken = new Set(related.flatMap(({ variants }) => variants).flatMap(({ ways }) => ways));
  const named = fromWays(extract).filter(({ id, variants: [only] }) =>
    !only!.ways.some((way) => taken.has(way)) && !related.some((route) => route.id === id)
  );
  return inListOrder([...related, ...named]);
}

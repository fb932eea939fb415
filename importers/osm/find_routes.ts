import type { ImportRoute } from "../../packs/mod.ts";
import { inListOrder } from "../network/survey/find_route.ts";
import { tidyName } from "../network/survey/survey.ts";
import { type Extract, keyOf, type Member, type OsmElement } from "./read/extract.ts";
import { colourOf, isOpen, isRunningLine, isStation, modeOf } from "./tags.ts";

/** One direction or branch of a route. Named ways are all one variant, with no stops. */
export interface Variant {
  readonly ways: readonly OsmElement[];
  /** Its stopping places and its platforms, in order. */
  readonly stops: readonly OsmElement[];
  /** How many of its members the extract leaves out. */
  readonly lacking: number;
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
  const isTrack = (member: (typeof found)[number]): boolean =>
    member.element.type === "way" && !isPlatform(member) && !isStation(member.element.tags) &&
    member.element.tags.building === undefined;
  const open = found.filter(({ element }) => isOpen(element.tags));
  const stops = open.filter((member) =>
    member.element.type === "node" || isPlatform(member) || isStation(member.element.tags)
  );
  const isLacking = ({ type, ref }: Member): boolean =>
    type !== "relation" && !extract.get(keyOf(type, ref))?.points.length;
  return {
    ways: open.filter(isTrack).map(({ element }) => element),
    stops: stops.map(({ element }) => element),
    lacking: members.filter(isLacking).length,
    tags,
  };
}

function fromRelations(extract: Extract): OsmRoute[] {
  const masters = new Map(
    extract.values().filter(({ tags }) => tags.route_master !== undefined)
      .flatMap(({ members, tags }) => members.map(({ ref }) => [ref, tags] as const)),
  );
  const relations = [...extract.values()].filter(isRouteRelation).map((relation) => {
    const { tags } = relation;
    const master = masters.get(relation.id);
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

  const groups = [...Map.groupBy(relations, ({ id, mode }) => `${mode} ${id}`).values()].flatMap(
    (alike) => {
      const usual = alike.find(({ tags }) => tags.network)?.tags.network;
      return [...Map.groupBy(alike, ({ tags }) => tags.network ?? usual).values()];
    },
  );
  return groups.map((variants) => {
    const { id, ref, name, mode } = variants[0]!;
    const rivals = groups.filter(([other]) => other!.id === id);
    const network = variants.find(({ tags }) => tags.network)?.tags.network;
    const isModeShared = rivals.filter(([other]) => other!.mode === mode).length > 1;
    const prefix = rivals.length === 1 ? "" : `${isModeShared ? tidyName(network ?? "") : mode} `;
    const colour = variants.find((variant) => variant.colour)?.colour;
    const otherNames = variants.flatMap(({ tags, name }) => [name, tidyName(tags.name ?? "")]);
    return { id: prefix + id, ref, name, mode, colour, variants, otherNames };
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
    variants: [{ ways, stops: [], lacking: 0, tags: {} }],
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

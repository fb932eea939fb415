import type { ImportRoute } from "../../../packs/mod.ts";
import { inListOrder } from "../../network/survey/find_route.ts";
import { tidyName } from "../../network/survey/names.ts";
import type { Mode } from "../../network/survey/survey.ts";
import {
  colourOf,
  intervalOfS,
  isOpen,
  isPlatform,
  isRunningLine,
  isStation,
  modeOf,
  trackModeOf,
} from "../graph/tags.ts";
import { type Extract, keyOf, type Member, type OsmElement } from "../read/extract.ts";

/** One direction or branch of a route. Named ways are all one variant, with no stops. */
export interface Variant {
  readonly title: string;
  readonly ways: readonly OsmElement[];
  /** Its stopping places and its platforms, in order. */
  readonly stops: readonly OsmElement[];
  /** The ways whose role says that they are run one way: 1 with their nodes, and −1 against. */
  readonly directions?: ReadonlyMap<OsmElement, number>;
  /** The order of its members means nothing. */
  readonly isUnordered?: boolean;
  /** How many of its members the extract leaves out. */
  readonly lacking: number;
  readonly tags: OsmElement["tags"];
}

export interface OsmRoute extends ImportRoute {
  readonly mode: Mode;
  readonly headwayS?: number;
  /** It is a railway, and no service: named ways, or a relation of `route=railway`. */
  readonly isTrackOnly: boolean;
  readonly variants: readonly Variant[];
  /** Those of its relations, and of their route master. */
  readonly otherNames: readonly string[];
}

const ROLES = new Map([["forward", 1], ["backward", -1]]);

function isRouteRelation({ type, tags }: OsmElement): boolean {
  return type === "relation" && modeOf(tags.route) !== undefined && isOpen(tags);
}

function variantOf({ id, members, tags, isUnordered }: OsmElement, extract: Extract): Variant {
  const found = members.flatMap(({ type, ref, role }) => {
    const element = extract.get(keyOf(type, ref));
    const isHere = element && (element.points.length > 0 || isPlatform(element.tags));
    return isHere && !role.includes("inactive") && isOpen(element.tags) ? [{ element, role }] : [];
  });
  const isStop = ({ element: { type, tags }, role }: (typeof found)[number]): boolean =>
    type === "way" && trackModeOf(tags) !== undefined
      ? false
      : /stop|platform|station|halt/.test(role) || isPlatform(tags) || isStation(tags) ||
        (type === "node" && tags.railway === undefined && tags.name !== undefined);
  const isTrack = (member: (typeof found)[number]): boolean =>
    member.element.type === "way" && !isStop(member) && member.element.tags.building === undefined;
  const isLacking = ({ type, ref }: Member): boolean =>
    type !== "relation" && !extract.get(keyOf(type, ref))?.points.length;
  return {
    title: tidyName(tags.name ?? tags.ref ?? "") || id,
    ways: found.filter(isTrack).map(({ element }) => element),
    stops: found.filter(isStop).map(({ element }) => element),
    directions: new Map(
      found.filter(isTrack).map(({ element, role }) => [element, ROLES.get(role) ?? 0]),
    ),
    isUnordered,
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
      headwayS: intervalOfS(tags) ?? intervalOfS(master ?? {}),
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
    const headwayS = variants.find((variant) => variant.headwayS)?.headwayS;
    const isTrackOnly = variants.every(({ tags }) => tags.route === "railway");
    return {
      id: prefix + id,
      ref,
      name,
      mode,
      colour,
      headwayS,
      isTrackOnly,
      variants,
      otherNames,
    };
  });
}

/** A way that two lines share has both their names. */
function fromWays(ways: readonly OsmElement[], namesOf: (way: OsmElement) => string[]): OsmRoute[] {
  const named = ways.flatMap((way) => namesOf(way).map((name) => ({ name, way })));
  return Array.from(Map.groupBy(named, ({ name }) => name), ([name, own]) => ({
    id: name,
    ref: "",
    name,
    mode: trackModeOf(own[0]!.way.tags)!,
    colour: own.values().map(({ way }) => colourOf(way.tags)).find(Boolean),
    isTrackOnly: true,
    variants: [{ title: name, ways: own.map(({ way }) => way), stops: [], lacking: 0, tags: {} }],
    otherNames: [],
  }));
}

/** Route relations, and the named ways that no relation takes in; or else all the track of each mode. */
export function readRoutes(extract: Extract): OsmRoute[] {
  const related = fromRelations(extract);
  const taken = new Set(related.flatMap(({ variants }) => variants).flatMap(({ ways }) => ways));
  const ways = [...extract.values()].filter(({ type, tags, points }) =>
    type === "way" && points.length > 1 && isRunningLine(tags)
  );
  const named = fromWays(
    ways,
    ({ tags }) => tags.name?.split(";").map(tidyName).filter(Boolean) ?? [],
  )
    .filter(({ id, variants: [only] }) =>
      !only!.ways.some((way) => taken.has(way)) && !related.some((route) => route.id === id)
    );
  const routes = [...related, ...named];
  return inListOrder(
    routes.length > 0 ? routes : fromWays(ways, ({ tags }) => [trackModeOf(tags)!]),
  );
}

export function waysOf({ variants }: OsmRoute): OsmElement[] {
  return variants.flatMap(({ ways }) => ways);
}

export function modesOfWays(routes: readonly OsmRoute[]): Map<OsmElement, Mode> {
  return new Map(routes.flatMap((route) => waysOf(route).map((way) => [way, route.mode])));
}

/** GeoJSON as Overpass Turbo, osmium and GDAL export it. It has no nodes, and may have no ids. */
import type { LatLon } from "../../network/maths/projection.ts";
import type { Tags } from "./extract.ts";
import { type JsonObject, objectsIn, tagsIn } from "./json_values.ts";
import { madeUpId } from "./made_up_id.ts";
import { ELEMENT_TYPES, type ElementType, NONE, type ReadElement } from "./scan.ts";
import { badPlace } from "./text_faults.ts";

interface FeaturePart {
  /** `outer` or `inner` for a ring. */
  readonly role: string;
  readonly points: readonly LatLon[];
}

/** As `way/12` or `w12`. An area of osmium's is `a`, and twice its way's id. */
const TYPED_ID = /^(?:(n|w|r|a)[a-z]*\/?)(\d+)$/;
/** GDAL keeps the tags that have no column as `"key"=>"value"`. */
const OTHER_TAG = /"((?:[^"\\]|\\.)*)"=>"((?:[^"\\]|\\.)*)"/g;

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function partsOf(geometry: JsonObject, offset: number): FeaturePart[] {
  const pointOf = (position: unknown): LatLon => {
    const [lon, lat] = listOf(position).map((degrees) => Number(degrees ?? Number.NaN));
    if (Math.abs(lat!) <= 90 && Math.abs(lon!) <= 180) return { lat: lat!, lon: lon! };
    throw badPlace(offset, position);
  };
  const line = (positions: unknown, role = ""): FeaturePart => ({
    role,
    points: listOf(positions).map(pointOf),
  });
  const polygon = (rings: unknown): FeaturePart[] =>
    listOf(rings).map((ring, index) => line(ring, index === 0 ? "outer" : "inner"));
  const coordinates = listOf(geometry.coordinates);
  switch (geometry.type) {
    case "Point":
      return coordinates.length > 0 ? [line([coordinates])] : [];
    case "MultiPoint":
      return coordinates.map((position) => line([position]));
    case "LineString":
      return [line(coordinates)];
    case "MultiLineString":
      return coordinates.map((positions) => line(positions));
    case "Polygon":
      return polygon(coordinates);
    case "MultiPolygon":
      return coordinates.flatMap(polygon);
    default:
      return objectsIn(geometry.geometries).flatMap((each) => partsOf(each, offset));
  }
}

function tagsOf(properties: JsonObject): Tags {
  const isNested = objectsIn([properties.tags]).length > 0;
  const { other_tags: others = "", ...tags } = tagsIn(isNested ? properties.tags : properties);
  const more = others.matchAll(OTHER_TAG)
    .map(([, key, value]) => [key!, value!.replace(/\\(.)/g, "$1")] as const);
  return Object.fromEntries([...Object.entries(tags), ...more].filter(([key]) => key[0] !== "@"));
}

function identityOf(
  feature: JsonObject,
  properties: JsonObject,
): { type: ElementType; id: number } | undefined {
  const { "@type": type, "@id": id } = properties;
  const match = [`${type}/${id}`, id, feature.id, properties.id].values()
    .map((text) => TYPED_ID.exec(String(text))).find(Boolean);
  if (!match) return undefined;
  const number = Number(match[2]);
  if (match[1] === "a") {
    return { type: number % 2 ? "relation" : "way", id: Math.floor(number / 2) };
  }
  return { type: ELEMENT_TYPES.find((name) => name[0] === match[1])!, id: number };
}

function typeOf({ points }: FeaturePart): ElementType {
  return points.length === 1 ? "node" : "way";
}

function elementsOf(feature: JsonObject, properties: JsonObject, offset: number): ReadElement[] {
  const parts = objectsIn([feature.geometry]).flatMap((geometry) => partsOf(geometry, offset))
    .filter(({ points }) => points.length > 0);
  const tags = tagsOf(properties);
  const given = identityOf(feature, properties);
  const isArea = parts.length > 1 && parts[0]!.role === "outer";
  if (given?.type !== "relation" && !isArea && tags.route === undefined) {
    return parts.map((part, index) => ({
      ...(given && index === 0 ? given : { type: typeOf(part), id: madeUpId(part.points, tags) }),
      tags,
      points: part.points,
      nodes: NONE,
      members: NONE,
    }));
  }
  const isCentre = parts.length === 1 && typeOf(parts[0]!) === "node";
  return [{
    type: "relation",
    id: given?.type === "relation" ? given.id : madeUpId(parts.flatMap((it) => it.points), tags),
    tags: parts[0]?.role === "outer" ? { type: "multipolygon", ...tags } : tags,
    points: isCentre ? parts[0]!.points : NONE,
    nodes: NONE,
    members: isCentre
      ? NONE
      : parts.map((part) => ({ ...part, type: typeOf(part), ref: madeUpId(part.points) })),
    isUnordered: true,
  }];
}

/** What a feature is, and its part in each relation that it lists. `offset` is its place in the file. */
export function fromFeature(feature: JsonObject, offset: number): ReadElement[] {
  const properties = objectsIn([feature.properties])[0] ?? {};
  const elements = elementsOf(feature, properties, offset);
  const shares = objectsIn(properties["@relations"] ?? properties.relations).map((
    { rel, reltags, role },
  ): ReadElement => ({
    type: "relation",
    id: Number(rel),
    tags: tagsIn(reltags),
    points: NONE,
    nodes: NONE,
    members: elements.map(({ type, id, points }) => ({
      type,
      ref: id,
      role: String(role ?? ""),
      points,
    })),
    isUnordered: true,
  }));
  return [...elements, ...shares];
}

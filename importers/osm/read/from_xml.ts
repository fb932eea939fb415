import type { XmlElement } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import { isElementType, latLonOf, type ReadElement, type ReadMember } from "./scan.ts";
import { badPlace } from "./text_faults.ts";

type XmlValues = Readonly<Record<string, string | undefined>>;

function valuesOf(element: XmlElement): XmlValues {
  return Object.fromEntries(element.attributes);
}

function pointsOf(values: XmlValues): LatLon[] {
  return values.lat ? latLonOf(values) : [];
}

function memberOf(member: XmlElement): ReadMember[] {
  const values = valuesOf(member);
  const { type, ref, role = "" } = values;
  const points = [values, ...member.children.map(valuesOf)].flatMap(pointsOf);
  return isElementType(type) ? [{ type, ref: Number(ref), role, points }] : [];
}

/** Nothing for what is no element, or is marked as deleted. */
export function fromXml(element: XmlElement, offset: number): ReadElement | undefined {
  const { name: type, children } = element;
  const own = valuesOf(element);
  if (!isElementType(type) || own.action === "delete" || own.visible === "false") return undefined;
  if (own.lat && pointsOf(own).length === 0) throw badPlace(offset, [own.lon, own.lat]);
  const named = (wanted: string): XmlElement[] => children.filter(({ name }) => name === wanted);
  const nodes = named("nd").map(valuesOf);
  const located = nodes.filter((node) => pointsOf(node).length > 0);
  const places = located.length > 0 ? located : [own, ...named("center").map(valuesOf)];
  return {
    type,
    id: Number(own.id),
    tags: Object.fromEntries(named("tag").map(valuesOf).map(({ k = "", v = "" }) => [k, v])),
    points: places.flatMap(pointsOf),
    nodes: (located.length > 0 ? located : nodes).flatMap(({ ref }) => ref ? [Number(ref)] : []),
    members: named("member").flatMap(memberOf),
  };
}

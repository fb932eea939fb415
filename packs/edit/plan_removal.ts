/** Works out what must go with an element, so that nothing is left naming what is no longer there. */
import { layoutOf } from "../read/element_layout.ts";
import { readValue } from "../read/read_value.ts";
import { FLAG } from "../schema/declare.ts";
import { namedKind } from "./named_kind.ts";
import { attributeOf, descendantsOf, type Outline, type OutlineAttribute } from "./outline_xml.ts";

export interface Removal {
  /** None is inside another. The first is the one that was asked for, or holds it. */
  readonly elements: readonly Outline[];
  /** What is taken out of elements that stay. */
  readonly attributes: readonly Mention[];
}

interface Mention {
  readonly element: Outline;
  readonly attribute: OutlineAttribute;
}

/** An element makes sense without these, so only the attribute goes. */
const DISPENSABLE = ["next", "join", "becomes", "stop", "from", "default-pattern"];

/** A stop's name holds only within its station, and a pattern's within its scene. */
function scopeOf(kind: string, element: Outline): string {
  if (kind === "stop") {
    return attributeOf(element, "station") ?? attributeOf(element.parent!, "name") ?? "";
  }
  if (kind !== "pattern") return "";
  return element.key === "scene" ? attributeOf(element, "name")! : scopeOf(kind, element.parent!);
}

function identityOf(element: Outline): string | undefined {
  const name = attributeOf(element, "name");
  if (name === undefined || !element.key) return undefined;
  if (layoutOf(element.key).declaration.definition && element.parent?.parent) return undefined;
  const kind = element.parent?.key === "track" ? "rail" : element.tag;
  return JSON.stringify([kind, scopeOf(kind, element), name]);
}

/** By the identity of what each names. */
function mentionsIn(elements: readonly Outline[], packId: string): Map<string, Mention[]> {
  const mentions = elements.flatMap((element) =>
    element.attributes.flatMap((attribute) => {
      const slot = element.key && layoutOf(element.key).attributeByName.get(attribute.name);
      const kind = slot && namedKind(element, slot);
      if (!kind) return [];
      const isQualified = slot.rule.kind === "reference" &&
        attribute.value.startsWith(`${packId}:`);
      const name = attribute.value.slice(isQualified ? packId.length + 1 : 0);
      return { element, attribute, named: JSON.stringify([kind, scopeOf(kind, element), name]) };
    })
  );
  return Map.groupBy(mentions, ({ named }) => named);
}

/** Its parent is left with fewer of its sort than the schema asks for. */
function strandsParent({ tag, parent }: Outline, gone: ReadonlySet<Outline>): boolean {
  const slot = parent?.parent && parent.key && layoutOf(parent.key).childByTag.get(tag)?.slot;
  if (!slot || slot.min === 0 || attributeOf(parent, "use") !== undefined) return false;
  const left = parent.children.filter((child) =>
    slot.keys.includes(child.key!) && !gone.has(child)
  );
  return left.length < slot.min;
}

/** The calls that a train reaches only by turning back at this one. */
function callsBeyond(element: Outline): Outline[] {
  const reverse = element.key === "call" && attributeOf(element, "reverse");
  if (!reverse || readValue(reverse, FLAG) !== true) return [];
  return element.parent!.children.filter(({ key, from }) => key === "call" && from > element.from);
}

/** A train can become another service only where the one ends and the other begins. */
function brokenSuccessions(elements: readonly Outline[], gone: ReadonlySet<Outline>): Mention[] {
  const services = elements.filter(({ key }) => key === "service");
  const byName = new Map(services.map((service) => [attributeOf(service, "name"), service]));
  const hasLost = (service: Outline | undefined, end: 0 | -1): boolean =>
    gone.has(service?.children.filter(({ key }) => key === "call").at(end)!);
  return services.flatMap((element) => {
    const attribute = element.attributes.find(({ name }) => name === "next");
    const isBroken = attribute && (hasLost(element, -1) || hasLost(byName.get(attribute.value), 0));
    return isBroken ? { element, attribute } : [];
  });
}

/** No cars are left where they have no service to become. */
function detachBeside({ element, attribute }: Mention): Mention[] {
  const detach = element.attributes.find(({ name }) => name === "detach");
  return attribute.name === "becomes" && detach ? [{ element, attribute: detach }] : [];
}

/** `roots` are those of all the pack's XML files. */
export function planRemoval(roots: readonly Outline[], packId: string, first: Outline): Removal {
  const elements = roots.flatMap(descendantsOf);
  const mentions = mentionsIn(elements, packId);
  const gone = new Set([first]);
  const dropped: Mention[] = [];
  for (const element of gone) {
    for (const each of [...element.children, ...callsBeyond(element)]) gone.add(each);
    if (strandsParent(element, gone)) gone.add(element.parent!);
    for (const mention of mentions.get(identityOf(element) ?? "") ?? []) {
      const { element: user, attribute } = mention;
      if (DISPENSABLE.includes(attribute.name)) dropped.push(mention);
      // An alignment is nowhere without the place that it starts from.
      else gone.add(user.key === "start" ? user.parent! : user);
    }
  }
  dropped.push(...brokenSuccessions(elements, gone), ...dropped.flatMap(detachBeside));
  let holder = first;
  while (gone.has(holder.parent!)) holder = holder.parent!;
  const once = new Map(dropped.map((mention) => [mention.attribute, mention]));
  return {
    elements: [...new Set([holder, ...gone])].filter(({ parent }) => !gone.has(parent!)),
    attributes: [...once.values()].filter(({ element }) => !gone.has(element)),
  };
}

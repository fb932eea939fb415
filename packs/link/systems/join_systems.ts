/** Makes one set of systems, and one desk, of all that a train's cars declare. */
import {
  type Problems,
  quoted,
  type SourceLocation,
  splitFile,
} from "../../diagnostics/problems.ts";
import { LIMITS } from "../../limits.ts";
import { msg } from "../../messages/mod.ts";
import {
  STANDARD_CONTROL_NAMES,
  STANDARD_CONTROLS,
  type StandardControlName,
} from "../../schema/standard_controls.ts";
import type { StandardControl } from "../../world/controls.ts";
import { keyCode, USUAL_KEYS } from "../../world/keys.ts";
import type { Consist, Vehicle } from "../../world/train.ts";
import { settleKeys } from "./settle_keys.ts";
import type { SystemItem } from "../../world/system_item.ts";

function hasTwoHandles({ handles }: Vehicle): boolean {
  return handles !== undefined && handles.kind !== "combined";
}

/** A train has these standard controls only if some car has their equipment. */
const EQUIPMENT: Partial<Record<StandardControlName, (vehicle: Vehicle) => unknown>> = {
  "power": hasTwoHandles,
  "train-brake": hasTwoHandles,
  "left-doors": ({ doors }) => doors,
  "right-doors": ({ doors }) => doors,
  "isolate-door": ({ doors }) => doors,
  "sand": ({ wheels }) => wheels?.hasSand,
  "acknowledge": ({ protection }) => protection,
};

function identityOf({ item }: SystemItem): string {
  if ("variable" in item) return item.variable;
  return item.role === "standard" ? `for ${item.name}` : JSON.stringify(item);
}

function reportClash(second: SystemItem, first: SystemItem, problems: Problems): void {
  const { item } = second;
  const message = msg("This train has {name} already, from {file}", {
    name: quoted("variable" in item ? item.variable : (item as StandardControl).name),
    file: splitFile(first.place)[1],
  });
  problems.error(second.place, message, "variable" in item ? "name" : "for");
}

/** A name may come again only from another `<systems>`, declared just as before. It then counts once. */
export function distinctItems(items: Iterable<SystemItem>, problems: Problems): SystemItem[] {
  const distinct = new Map<string, SystemItem>();
  for (const each of items) {
    const first = distinct.get(identityOf(each));
    if (!first) distinct.set(identityOf(each), each);
    else if (first !== each && each.item.role !== "output" && each.item.role !== "script") {
      const isSame = JSON.stringify(first.item) === JSON.stringify(each.item);
      if (!isSame || first.block === each.block) reportClash(each, first, problems);
    }
  }
  return [...distinct.values()];
}

/** The standard `uncouple` gives way to a train's own control of that name, or on its key. */
function isDisplaced(name: StandardControlName, items: readonly SystemItem[]): boolean {
  const isOnItsKey = (key?: string): boolean => USUAL_KEYS[name].includes(keyCode(key ?? "") ?? "");
  return name === "uncouple" &&
    items.some(({ item }) =>
      item.role === "control" &&
      (item.name === name || isOnItsKey(item.key) || isOnItsKey(item.keyDown))
    );
}

function standardControls(
  items: readonly SystemItem[],
  vehicles: readonly Vehicle[],
): StandardControl[] {
  return STANDARD_CONTROL_NAMES.flatMap((name): StandardControl[] => {
    const described = items.find(({ item }) => item.role === "standard" && item.name === name);
    if (described?.isFitted === false || !vehicles.some(EQUIPMENT[name] ?? Boolean)) return [];
    if (!described && isDisplaced(name, items)) return [];
    return [
      described?.item as StandardControl | undefined ??
        { role: "standard", name, kind: STANDARD_CONTROLS[name] },
    ];
  });
}

export function joinSystems(
  ofCars: Iterable<SystemItem>,
  vehicles: readonly Vehicle[],
  problems: Problems,
): Pick<Consist, "desk" | "huds" | "systems"> {
  const distinct = distinctItems(ofCars, problems);
  const excess = distinct[LIMITS.systemItems];
  if (excess) {
    const message = msg("With this the train's systems pass the limit of {limit:,} elements", {
      limit: LIMITS.systemItems,
    });
    problems.error(excess.place, message);
  }
  const standard = standardControls(distinct, vehicles);
  for (const { item, place } of distinct) {
    if (item.role !== "control" || !standard.some(({ name }) => name === item.name)) continue;
    const message = msg("This train has the standard control {name}: describe it with for={name}", {
      name: quoted(item.name),
    });
    problems.error(place, message, "name");
  }
  const items = distinct.map(({ item }) => item);
  const variables = items.filter((item) => "variable" in item);
  const outputs = items.filter((item) => item.role === "output");
  const scripts = items.filter((item) => item.role === "script");
  const isEmpty = variables.length + outputs.length + scripts.length === 0;
  const desk = [...standard, ...variables.filter((item) => item.role === "control")];
  const places = new Map<unknown, SourceLocation>(distinct.map(({ item, place }) => [item, place]));
  return {
    desk: settleKeys(desk, (control) => places.get(control)!, problems),
    huds: items.filter((item) => item.role === "hud").map(({ file }) => file),
    systems: isEmpty ? undefined : { variables, outputs, scripts },
  };
}

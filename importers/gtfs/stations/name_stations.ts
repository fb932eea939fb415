/** Names that a resident would know, each of which is one station's alone. */
import { foldName, msg, quoted } from "../../../packs/mod.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { isShouted, withoutShouting } from "../../network/survey/names.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { PlacedStop } from "./placed_stop.ts";

const MOST_LINES_IN_NAME = 4;

/** Of its stops' names the commonest, unless that is in capitals. */
function usualName(group: readonly PlacedStop[]): string {
  const names = Map.groupBy(group, ({ plainName }) => plainName);
  const accents = (name: string): number => name.normalize("NFD").length - name.length;
  return minBy(
    [...names].sort(([a], [b]) => a < b ? -1 : 1),
    ([name, { length }]) => (isShouted(name) ? group.length : 0) - length - accents(name) / 100,
  )![0];
}

/** `labelsOf` gives the lines that call at a group. */
export function nameStations(
  groups: readonly (readonly PlacedStop[])[],
  labelsOf: (group: readonly PlacedStop[]) => readonly string[],
  notes: Notes,
): string[] {
  const plain = groups.map((group) => withoutShouting(usualName(group)));
  const labels = groups.map((group) => labelsOf(group).slice(0, MOST_LINES_IN_NAME).join("/"));
  const namesakes = Map.groupBy(plain.keys(), (index) => foldName(plain[index]!));
  const used = new Set<string>();
  return plain.map((name, index) => {
    const others = namesakes.get(foldName(name))!;
    const isToldByLines = others.some((other) => labels[other] !== labels[index]);
    const wanted = isToldByLines ? `${name} (${labels[index]})` : name;
    let unique = wanted;
    for (let count = 2; used.has(foldName(unique)); count++) unique = `${wanted} (${count})`;
    used.add(foldName(unique));
    for (const from of new Set(groups[index]!.map(({ name }) => name))) {
      if (from === unique) continue;
      notes.changes.push(
        msg("The stop {from} is the station {to}", { from: quoted(from), to: quoted(unique) }),
      );
    }
    const parents = [...new Set(groups[index]!.flatMap(({ parent }) => parent || []))].sort();
    if (parents.length > 1) {
      const ids = parents.map((id) => quoted(id)).join(", ");
      notes.changes.push(
        msg("The feed's stations {ids} are one, {name}", { ids, name: quoted(unique) }),
      );
    }
    return unique;
  });
}

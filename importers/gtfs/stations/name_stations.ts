/** Names that a resident would know, each of which is one station's alone. */
import { foldName, msg, quoted } from "../../../packs/mod.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { isShouted, stationName, withoutShouting } from "../../network/survey/names.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { PlacedStop } from "./placed_stop.ts";

/** The word is part of these names, and no label. */
const LABEL = /(?<!\b(union|central|penn|grand|north|south|east|west|main|the)) station$/i;
const MOST_LINES_IN_NAME = 4;

/** Of its stops' names the commonest, unless that is in capitals. */
function usualName(group: readonly PlacedStop[]): string {
  const names = Map.groupBy(group, ({ name }) => stationName(name));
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
  const given = groups.map(usualName);
  const areLabelled =
    given.filter((name) => LABEL.test(name)).length > Math.max(2, given.length / 2);
  const plain = given.map((name) => withoutShouting(areLabelled ? name.replace(LABEL, "") : name));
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
    return unique;
  });
}

/** Takes from stops' names what a feed adds to most of them, and no sign shows. */
import { stationName } from "../../network/survey/names.ts";

/** Words that only say that it is a station. In `Union Station` the word is part of the name. */
const LABELS = [
  /(?<!\b(union|central|penn|grand|north|south|east|west|main|the)) station$/i,
  /^(estaci[oó]n|esta[cç][aã]o|stazione|station|metro|métro|s\+u|[su]) (?!(de|del|do|da|di|du|central|centrale)\b)/i,
];
/** The town's name, as in `Zürich, Bellevue` or `Zoo (Berlin)`. */
const TOWNS = [/^[^,]+, ?(?=\S)/, / \(\D+\)$/];
/** The number of its pole, as in `Centrum 07`. */
const POLE = / (0\d|1\d)$/;
const FEWEST_NAMES = 4;

/** For each name, what is left of it. */
export function plainNames(given: Iterable<string>): Map<string, string> {
  const names = new Map(Array.from(given, (name) => [name, stationName(name)]));
  const strip = (words: RegExp, groupOf: (found: string) => unknown): void => {
    const matching = [...names].filter(([, name]) => words.test(name));
    for (
      const alike of Map.groupBy(matching, ([, name]) => groupOf(words.exec(name)![0])).values()
    ) {
      if (alike.length < FEWEST_NAMES || alike.length <= names.size / 2) continue;
      for (const [from, name] of alike) names.set(from, name.replace(words, ""));
    }
  };
  if (names.values().some((name) => / 0\d$/.test(name))) strip(POLE, () => true);
  for (const words of TOWNS) strip(words, (found) => found);
  for (const words of LABELS) strip(words, () => true);
  return names;
}

import { timeOfDay } from "../../../../packs/mod.ts";
import type { ServiceDay, Trip } from "../../survey/survey.ts";

/** The way that a trip goes: on the whole, or for a ring, at first. */
function compassPoint({ pattern: { stops } }: Trip): string {
  const from = stops[0]!.site;
  const to = (stops.at(-1)!.site === from ? stops[1]! : stops.at(-1)!).site;
  const eastM = to.x - from.x;
  const southM = to.z - from.z;
  if (Math.abs(eastM) > Math.abs(southM)) return eastM > 0 ? "E" : "W";
  return southM > 0 ? "S" : "N";
}

/** Hands out names, each of which is unique on every day that it is asked for. */
export class Names {
  readonly #days = new Map<string, Set<ServiceDay>>();

  take(stem: string, days: readonly ServiceDay[]): string {
    let name = stem;
    for (let count = 2; days.some((day) => this.#days.get(name)?.has(day)); count++) {
      name = `${stem}.${count}`;
    }
    this.#days.set(name, new Set([...this.#days.get(name) ?? [], ...days]));
    return name;
  }
}

/** For its line, its departure and its way, as `A-0605N`. */
export function runStem(trip: Trip): string {
  const [hours, minutes] = timeOfDay(trip.departuresS[0]!).split(":");
  return `${trip.pattern.line.label}-${hours!.padStart(2, "0")}${minutes}${compassPoint(trip)}`;
}

import { clamp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import type { RailSpan } from "../line/read_rails.ts";
import type { AmbienceSource } from "./ambience_source.ts";
import type { SkyWeather } from "./weather_of.ts";

/** A route's adhesion allows for its weather already, so this undoes what ours takes away. */
const WEATHER_GRIP: Readonly<Record<SkyWeather, number>> = { clear: 1, rain: 1.5, snow: 3 };
/** On less, a train could not keep any timetable. */
const LEAST_ADHESION = 25;
const MOST_ADHESION = 160;
const USUAL_ACCURACY = 2;
const ROUGHNESS_MM_PER_ACCURACY = 3;

/** Whether a rail meets the player's within its block, as at points. */
function meetsMain({ from, to }: RailSpan): boolean {
  return Math.sign(from.xM) !== Math.sign(to.xM) && from.yM * to.yM <= 0;
}

/** The rails' grip, roughness and sounds, and the points that the wheels knock on. */
export function surfacesXml(source: AmbienceSource, weather: SkyWeather): string[] {
  const { script, line: { grid, rails }, conversion: { report } } = source;
  const changesIn = grid.group(script.named("track.adhesion", "track.accuracy"));
  const runs = script.byIndex("train.run");
  const flanges = script.byIndex("train.flange");
  const elements: string[] = [];
  let before: Attributes = { "grip": 1, "run-sound": 0, "flange-sound": 0 };
  let adhesion = 100;
  let accuracy = USUAL_ACCURACY;
  rails.forEach((spans, block) => {
    for (const command of changesIn(block)) {
      const value = command.number(0);
      if (command.name === "track.accuracy") accuracy = clamp(value ?? USUAL_ACCURACY, 0, 4);
      else {
        adhesion = clamp(value ?? 100, LEAST_ADHESION, MOST_ADHESION);
        if ((value ?? 100) >= LEAST_ADHESION) continue;
        report.approximated(
          msg("Adhesion is never below {least}%", { least: LEAST_ADHESION }),
          command.place,
        );
      }
    }
    const { type } = spans.get(0)!;
    const soundOf = (sounds: typeof runs): number =>
      clamp(sounds.get(type)?.integer(0) ?? 0, 0, 1e6);
    const surface: Attributes = {
      "grip": (WEATHER_GRIP[weather] * adhesion) / 100,
      "roughness": `${Math.round(accuracy * ROUGHNESS_MM_PER_ACCURACY)} mm`,
      "run-sound": soundOf(runs),
      "flange-sound": soundOf(flanges),
    };
    const changes = Object.entries(surface).filter(([name, value]) => value !== before[name]);
    const at = block * grid.blockM;
    if (changes.length > 0) elements.push(tag("surface", { at, ...Object.fromEntries(changes) }));
    if (spans.values().some(meetsMain)) elements.push(tag("knock", { at: at + grid.blockM / 2 }));
    before = surface;
  });
  return elements;
}

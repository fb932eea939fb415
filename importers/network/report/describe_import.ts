/** What is said of the railway as a whole, beside what each stage has noted. */
import { impliedManifest, type ImportSummary, msg } from "../../../packs/mod.ts";
import { apartM } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief } from "../survey/brief.ts";
import type { Survey } from "../survey/survey.ts";
import { routeLengthM } from "./route_length.ts";
import { countStations } from "./summary_text.ts";

/** A station whose platforms are all further than this from where it is mapped is told of. */
const MOVED_M = 60;

/** A title with no Latin letter gives no id, so the place does: `city-36n-140e`. */
function idOf({ title, projection: { origin: { lat, lon } } }: Survey): string {
  const north = `${Math.abs(Math.round(lat))}${lat < 0 ? "s" : "n"}`;
  const east = `${Math.abs(Math.round(lon))}${lon < 0 ? "w" : "e"}`;
  const hasLetters = /[a-z]/i.test(title.normalize("NFD"));
  return impliedManifest(hasLetters ? title : `city ${north} ${east} ${title}`).id;
}

function noteMovedStations({ notes }: Brief, { layout }: LaidRailway): void {
  for (const [site, platforms] of Map.groupBy(layout.platforms, ({ site }) => site)) {
    const distance = Math.min(...platforms.map(({ track, fromM, toM }) => {
      const { line } = layout.tracks.get(track)!;
      return Math.min(...line.between(fromM, toM).map((point) => apartM(point, site)));
    }));
    if (distance < MOVED_M) continue;
    notes.changes.push(
      msg("{station} is built {distance:0} m from where it is mapped", {
        station: site.name,
        distance,
      }),
    );
  }
}

export function describeImport(brief: Brief, laid: LaidRailway, services: number): ImportSummary {
  const { survey, choices, notes } = brief;
  notes.taken.unshift(
    msg("{stations}, with their names", { stations: countStations(survey.stations.length) }),
  );
  noteMovedStations(brief, laid);
  if (survey.credits.some(({ license }) => !license) && !choices.license) {
    notes.warnings.push({
      ...msg(
        "The feed states no licence. Before you share the pack, find its terms and put them in pack.xml",
      ),
      flag: "--license",
    });
  }
  return {
    id: choices.id ?? idOf(survey),
    title: survey.title,
    lines: survey.lines.map(({ label }) => label),
    stations: survey.stations.map(({ name }) => name),
    services,
    lengthM: routeLengthM(laid.layout),
    fit: laid.layout.fit,
    ...notes,
  };
}

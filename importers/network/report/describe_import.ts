/** What is said of the railway as a whole, beside what each stage has noted. */
import { type ImportSummary, msg } from "../../../packs/mod.ts";
import { apartM } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief } from "../survey/brief.ts";
import { chooseId } from "./choose_id.ts";
import { routeLengthM } from "./route_length.ts";
import { countStations } from "./summary_text.ts";

/** A station whose platforms are all further than this from where it is mapped is told of. */
const MOVED_M = 60;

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
    id: choices.id ?? chooseId(survey, brief.packs),
    title: survey.title,
    lines: survey.lines.map(({ label }) => label),
    stations: survey.stations.map(({ name }) => name),
    services,
    lengthM: routeLengthM(laid.layout),
    fit: laid.layout.fit,
    ...notes,
  };
}

import { msg, quoted } from "../../../../packs/mod.ts";
import type { Notes } from "../../survey/survey.ts";
import { within } from "../site/runs.ts";
import { hasRoom, type PlatformSlices } from "./platform_slices.ts";

export function reportNarrowPlatforms(all: PlatformSlices, notes: Notes): void {
  for (const [face, slices] of all) {
    const missingM = slices.filter((slice) => !hasRoom(slice))
      .map(({ section }) => within(section, face))
      .reduce((sum, { fromM, toM }) => sum + Math.max(0, toM - fromM), 0);
    if (missingM < 1) continue;
    notes.changes.push(msg(
      "{station}: {length} m of a platform on the rail {rail} is left out, since the next track is too near",
      {
        station: quoted(face.site.name),
        length: Math.round(missingM),
        rail: quoted(face.rail.name),
      },
    ));
  }
}

import type { Stretch, TrackPlan } from "../layout/layout.ts";

/** Past the end of a platform, where its stairs are. */
const BEYOND_PLATFORM_M = 13;
/** From a switch, the way that the two tracks part, and behind it. */
const SWITCH_M = { ahead: 45, behind: 5 };

/** By track, where there may be no cant: at platforms and switches, and as `others` say. */
export function flatStretches(
  layout: TrackPlan,
  others: readonly Stretch[],
): Map<string, Stretch[]> {
  const platforms = layout.platforms.map(({ track, fromM, toM }) => ({
    track,
    fromM: fromM - BEYOND_PLATFORM_M,
    toM: toM + BEYOND_PLATFORM_M,
  }));
  const switches = [...layout.tracks.values()].flatMap(({ name, line, start, end }) =>
    ([[start, 0, 1], [end, line.lengthM, -1]] as const).flatMap(([junction, ownM, inwards]) => {
      if (!junction) return [];
      const { lengthM } = layout.tracks.get(junction.track)!.line;
      const way = inwards * junction.direction;
      const isJoin = way > 0 ? junction.atM > lengthM - 1 : junction.atM < 1;
      const aheadM = isJoin ? SWITCH_M.behind : SWITCH_M.ahead;
      const around = (track: string, atM: number, sign: number): Stretch => ({
        track,
        fromM: atM - (sign > 0 ? SWITCH_M.behind : aheadM),
        toM: atM + (sign > 0 ? aheadM : SWITCH_M.behind),
      });
      return [around(name, ownM, inwards), around(junction.track, junction.atM, way)];
    })
  );
  return Map.groupBy([...platforms, ...switches, ...others], ({ track }) => track);
}

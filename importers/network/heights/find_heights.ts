import type { Layout } from "../layout/layout.ts";
import type { Ground } from "../railway/laid_railway.ts";
import type { Brief } from "../survey/brief.ts";
import type { LongSection } from "./profile.ts";

export function findHeights(
  { choices }: Brief,
  layout: Layout,
  _ground: Ground,
): Map<string, LongSection> {
  const isMetro = layout.tracks.values().some(({ mode }) => mode === "metro");
  const level = choices.level ?? (isMetro ? "tunnel" : "surface");
  const heightM = { tunnel: -12, surface: 0.65, elevated: 7.5 }[level];
  return new Map(
    layout.tracks.values().map(({ name, line }) => [name, {
      levels: [{ fromM: 0, toM: line.lengthM, level }],
      heightM: () => heightM,
    }]),
  );
}

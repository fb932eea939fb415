import type { Junction, Layout, Stretch } from "../../network/layout/layout.ts";

/** Two railways that share no track. Those tracks of the second whose names are taken get others. */
export function mergedLayouts(first: Layout, second: Layout): Layout {
  const names = new Map<string, string>();
  for (const name of second.tracks.keys()) {
    let free = name;
    while (first.tracks.has(free) || (free !== name && second.tracks.has(free))) free += "b";
    names.set(name, free);
  }
  const renamed = <Place extends Stretch | Junction>(place: Place): Place => ({
    ...place,
    track: names.get(place.track)!,
  });
  const tracks = new Map(first.tracks);
  for (const { name: old, start, end, ...track } of second.tracks.values()) {
    const name = names.get(old)!;
    tracks.set(name, { ...track, name, start: start && renamed(start), end: end && renamed(end) });
  }
  const platforms = new Map(second.platforms.map((platform) => [platform, renamed(platform)]));
  const courses = new Map(first.courses);
  for (const [pattern, { berths, runs }] of second.courses) {
    courses.set(pattern, {
      berths: berths.map((berth) => ({ ...berth, platform: platforms.get(berth.platform)! })),
      runs: runs.map((run) => run.map(renamed)),
    });
  }
  return { ...first, tracks, platforms: [...first.platforms, ...platforms.values()], courses };
}

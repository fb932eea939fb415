import { cos, sin } from "../../geometry/mod.ts";
import type { Problems, SourceLocation } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import {
  type Ambience,
  type Ambiences,
  type Backdrop,
  type Fog,
  type LineNotice,
  PLAIN_SURFACE,
  type RailRange,
  type RailSurface,
  type RouteLight,
  type TimedWaypoint,
} from "../world/ambience.ts";
import { splitAtStart } from "../world/stretches.ts";
import type { RailId } from "../world/track.ts";
import { checkedExpression } from "./checked_expression.ts";
import type { SoundLinker } from "./sound_linker.ts";
import type { RailPlaces } from "./track/rail_places.ts";

interface AmbienceContext {
  readonly places: RailPlaces;
  readonly sounds: SoundLinker;
  readonly problems: Problems;
}

const DAY_S = 86_400;

function timingOf({ at, time, fade }: Element<"backdrop" | "light">): TimedWaypoint {
  return { atM: at, timeS: time % DAY_S, fadeS: fade };
}

function byTime(a: TimedWaypoint, b: TimedWaypoint): number {
  return a.atM - b.atM || a.timeS - b.timeS;
}

function backdropOf(written: Element<"backdrop">, problems: Problems): Backdrop {
  const { src, repeat, top, bottom } = written;
  if (top <= bottom) {
    problems.error(written, msg("A backdrop's top must be above its bottom"), "top");
  }
  return { ...timingOf(written), file: src?.file, repeat, topRad: top, bottomRad: bottom };
}

function lightOf(written: Element<"light">): RouteLight {
  const { shade, sun = shade, bearing, elevation, daylight } = written;
  const level = cos(elevation);
  return {
    ...timingOf(written),
    shade,
    sun,
    sunDirection: [level * sin(bearing), sin(elevation), -level * cos(bearing)],
    daylight,
  };
}

function fogOf(written: Element<"fog">, problems: Problems): Fog {
  const { at: atM, start: startM, end: endM, hex: colour } = written;
  if (endM === undefined) return { atM };
  if (endM <= startM) problems.error(written, msg("A fog's end must be beyond its start"), "end");
  return { atM, bank: { startM, endM, colour } };
}

function surfacesOf(written: readonly Element<"surface">[]): RailSurface[] {
  let last = PLAIN_SURFACE;
  return written.map(({ at, grip, roughness, runSound, flangeSound }) =>
    last = {
      atM: at,
      grip: grip ?? last.grip,
      roughnessM: roughness ?? last.roughnessM,
      runSound: runSound ?? last.runSound,
      flangeSound: flangeSound ?? last.flangeSound,
    }
  );
}

function noticeOf(
  written: Element<"notice">,
  { sounds, problems }: AmbienceContext,
): Omit<LineNotice, keyof RailRange> {
  const { direction, when, text, hex, src, document } = written;
  if (!written.broken && !text && !src && written.sounds.length === 0) {
    problems.warn(written, msg("This <notice> has no text, picture or sound"));
  }
  return {
    direction,
    when: when && checkedExpression(when, written, "when", problems),
    text,
    colour: hex,
    file: src?.file,
    isDocument: document,
    sounds: sounds.list(written.sounds),
  };
}

function ambienceOf(written: Element<"railAmbience">, context: AmbienceContext): Ambience {
  const { places, problems } = context;
  const { rail } = written;
  const inOrder = <Item extends SourceLocation & { readonly at: number }>(
    items: readonly Item[],
  ): Item[] => items.filter((item) => places.place({ ...item, rail })).sort((a, b) => a.at - b.at);
  const spansOf = (item: Element<"cover" | "notice">): RailRange[] => {
    const stretch = places.stretch({ ...item, rail });
    const parts = stretch ? splitAtStart(places.curve(stretch.rail), stretch) : [];
    return parts.map(({ fromM, toM }) => ({ fromM, toM }));
  };
  return {
    backdrops: inOrder(written.backdrops).map((each) => backdropOf(each, problems)).sort(byTime),
    lights: inOrder(written.lights).map(lightOf).sort(byTime),
    fogs: inOrder(written.fogs).map((each) => fogOf(each, problems)),
    brightnesses: inOrder(written.brightnesses).map(({ at, value }) => ({ atM: at, value })),
    covers: written.covers.flatMap(spansOf),
    surfaces: surfacesOf(inOrder(written.surfaces)),
    knocks: inOrder(written.knocks).map(({ at }) => ({ atM: at })),
    notices: written.notices.flatMap((each) => {
      const notice = noticeOf(each, context);
      return spansOf(each).map((span) => ({ ...span, ...notice }));
    }),
  };
}

export function linkAmbiences(
  written: readonly Element<"railAmbience">[],
  context: AmbienceContext,
): Ambiences {
  const ambiences = new Map<RailId, Ambience>();
  for (const each of written) {
    const rail = context.places.rail(each);
    if (rail === undefined) continue;
    if (ambiences.has(rail)) {
      context.problems.error(each, msg("A rail has one <ambience>, and this is a second"), "rail");
    } else ambiences.set(rail, ambienceOf(each, context));
  }
  return ambiences;
}

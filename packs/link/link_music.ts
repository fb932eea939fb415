import type { CompiledPack } from "../compile/compiled_pack.ts";
import { withSuggestion } from "../diagnostics/nearest_name.ts";
import { type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { MusicScene, Pattern, Soundtrack } from "../world/music.ts";
import { splitReference } from "./definitions.ts";
import { checkedExpression } from "./checked_expression.ts";

function checkNames(
  named: readonly (SourceLocation & { readonly name: string })[],
  tag: "track" | "pattern",
  problems: Problems,
): void {
  const seen = new Set<string>();
  for (const each of named) {
    if (seen.has(each.name) && each.name !== "") {
      const name = quoted(each.name);
      problems.error(
        each,
        tag === "track"
          ? msg("Two <track>s of this pattern are named {name}", { name })
          : msg("Two <pattern>s of this scene are named {name}", { name }),
        "name",
      );
    }
    seen.add(each.name);
  }
}

function patternOf(written: Element<"pattern">, problems: Problems): Pattern {
  const { name, bpm, measure, duration: bars, fadeOutDuration: fadeBars, tracks } = written;
  const barS = (60 * measure) / bpm;
  if (!written.broken && !(barS * bars >= LIMITS.shortestPatternS && barS * bars < Infinity)) {
    problems.error(
      written,
      msg(
        "This pattern cannot be scheduled: expected it to last {limit} s or more, found {duration} s",
        { limit: LIMITS.shortestPatternS, duration: Number((barS * bars).toPrecision(3)) },
      ),
      "duration",
    );
  }
  checkNames(tracks, "track", problems);
  return {
    name,
    barS,
    bars,
    fadeBars,
    transitions: written.transitions?.transitions.map(({ pattern, when }) => ({ pattern, when })) ??
      [],
    tracks: tracks.map(({ name, file, volume }) => ({ name, file: file.file, volume })),
  };
}

function sceneOf(written: Element<"scene">, problems: Problems): MusicScene {
  const { name, patterns, defaultPattern } = written;
  const names = new Set(patterns.map((pattern) => pattern.name));
  const checkPattern = (
    wanted: string | undefined,
    place: SourceLocation,
    attribute: string,
  ): void => {
    if (!wanted || names.has(wanted)) return;
    problems.error(
      place,
      withSuggestion(
        msg("The scene {name} has no <pattern> named {wanted}", {
          name: quoted(name),
          wanted: quoted(wanted),
        }),
        wanted,
        () => names,
      ),
      attribute,
    );
  };
  checkNames(patterns, "pattern", problems);
  checkPattern(defaultPattern, written, "default-pattern");
  for (const transition of patterns.flatMap((pattern) => pattern.transitions?.transitions ?? [])) {
    checkPattern(transition.pattern, transition, "pattern");
  }
  return {
    name,
    defaultPattern: defaultPattern ?? patterns[0]?.name ?? "",
    patterns: patterns.map((pattern) => patternOf(pattern, problems)),
  };
}

/** Of two scenes with one name, the later stands. */
export function linkScenes(written: readonly Element<"scene">[], problems: Problems): MusicScene[] {
  const scenes = new Map<string, MusicScene>();
  for (const scene of written) {
    if (scenes.has(scene.name) && scene.name !== "") {
      problems.warn(
        scene,
        msg("This replaces an earlier <scene> named {scene}", { scene: quoted(scene.name) }),
        "name",
      );
    }
    scenes.set(scene.name, sceneOf(scene, problems));
  }
  return [...scenes.values()];
}

/** A scene may have any variable, but the game sets only its own and those that a map declares. */
export function gameSceneOf(written: Element<"scene">, problems: Problems): MusicScene {
  for (const { tracks, transitions } of written.patterns) {
    for (const track of tracks) checkedExpression(track.volume, track, "volume", problems);
    for (const each of transitions?.transitions ?? []) {
      checkedExpression(each.when, each, "when", problems);
    }
  }
  return sceneOf(written, problems);
}

/** Checks every scene of the first pack, and finds those that its maps play. */
export function linkSoundtrack(packs: readonly CompiledPack[], problems: Problems): Soundtrack {
  const { scenes, maps } = packs[0]!;
  linkScenes(scenes, problems);
  const score: Record<keyof Soundtrack, MusicScene[]> = { menu: [], ride: [] };
  for (const music of maps.flatMap((map) => map.music).filter(({ broken }) => !broken)) {
    const [id, name] = splitReference(music.scene);
    const pack = packs.find(({ manifest }) => manifest.id === id);
    const written = pack?.scenes.findLast((scene) => scene.name === name);
    if (written) {
      score[music.during].push({ ...gameSceneOf(written, problems), name: music.scene });
    } else if (pack && !pack.unreadNames.includes(name)) {
      problems.error(
        music,
        withSuggestion(
          msg("No <scene> is named {name}", { name: quoted(name) }),
          name,
          () => pack.scenes.map((scene) => scene.name),
        ),
        "scene",
      );
    }
  }
  return score;
}

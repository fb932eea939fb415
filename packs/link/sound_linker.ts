import { add } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { compileTemplate } from "../expression/template.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element, Written } from "../schema/schema.ts";
import type { Announcement, Sound } from "../world/sound.ts";
import { type Definitions, Resolver } from "./definitions.ts";
import { checkedExpression, checkVariables } from "./checked_expression.ts";
import { linkVoice } from "./link_voice.ts";
import { transformOf } from "./transform_of.ts";

type Settings = Omit<Sound, "position" | "volume" | "voices">;

function settingsOf(written: Written<"sound">, problems: Problems): Settings {
  const { fire, every: everyS, on, range: rangeM, inside: isInside, muffled: isMuffled, bus } =
    written;
  if (fire !== undefined) checkedExpression(fire, written, "fire", problems);
  const all = Object.entries({ fire, everyS, on, rangeM, isInside, isMuffled, bus });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** Turns written sounds into flat lists, and announcements into a world's. */
export class SoundLinker {
  readonly sound: Resolver<"sound", readonly Sound[]>;
  readonly #problems: Problems;

  constructor(definitions: Definitions) {
    this.#problems = definitions.problems;
    this.sound = new Resolver(definitions, "sound", (written, base) => this.#flat(written, base));
  }

  /** Only a bogie or an axle `hasWheels`. */
  list(written: readonly Written<"sound">[], hasWheels = false): Sound[] {
    return written.flatMap((each) => {
      const sounds = this.sound.build(each) ?? [];
      const on = sounds.find((sound) => sound.on)?.on;
      if (on && !hasWheels) {
        this.#problems.warn(
          each,
          msg(
            'Only a <bogie> or an <axle> passes a {on}, so a sound with on="{on}" is never heard here',
            { on },
          ),
          "on",
        );
      }
      return sounds;
    });
  }

  announcements(written: readonly Element<"announcement">[]): Announcement[] {
    return written.map((each) => {
      const { on, text, src, language, chime } = each;
      checkVariables(compileTemplate(text), each, "text", this.#problems);
      return { on, text, file: src?.file, language, chime: this.list(chime ? [chime] : []) };
    });
  }

  /** What is written beside a `use` replaces the definition's; what is written round a sound does not. */
  #flat(written: Written<"sound">, base: readonly Sound[] = []): readonly Sound[] {
    const problems = this.#problems;
    const { parts = [] } = written;
    const settings = settingsOf(written, problems);
    const voices = parts.filter((part) => part.element === "voice").flatMap((voice) =>
      linkVoice(voice, problems) ?? []
    );
    const inner = parts.filter((part) => part.element === "sound").flatMap((part) =>
      this.sound.build(part) ?? []
    );
    const own: Sound[] = voices.length > 0 ? [{ position: [0, 0, 0], volume: [], voices }] : [];
    const sounds = [
      ...base.map((sound) => ({ ...sound, ...settings })),
      ...[...own, ...inner].map((sound) => ({ ...settings, ...sound })),
    ];
    if (sounds.reduce((sum, sound) => sum + sound.voices.length, 0) > LIMITS.voices) {
      problems.error(
        written,
        msg("This <sound> has more voices than the limit of {limit}", { limit: LIMITS.voices }),
      );
      return [];
    }
    const volume = written.volume === undefined
      ? []
      : [checkedExpression(written.volume, written, "volume", problems)];
    const { origin } = transformOf(written);
    return sounds.map((sound) => ({
      ...sound,
      position: add(sound.position, origin),
      volume: [...sound.volume, ...volume],
    }));
  }
}

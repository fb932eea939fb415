import type { Vector } from "../../../../geometry/mod.ts";
import type { Attributes } from "../../../writing/xml.ts";
import type { Media } from "../../media/media.ts";
import { type Formula, infix, prefix, textOf } from "../functions/formula.ts";
import type { ObjectFile } from "../source/object_file.ts";
import type { AnimatedSection } from "./animated_sections.ts";
import { isInState } from "./object_part.ts";
import { type FunctionSetting, SectionFunctions } from "./section_functions.ts";

export interface ObjectSound {
  readonly position: Vector;
  /** Of its `<sound>`, and of its one `<voice>`. */
  readonly sound: Attributes;
  readonly voice: Attributes;
}

const USUAL_RADIUS_M = 30;

/** When each of a `[StateChangeSound]`'s files is played. One file serves every state. */
function triggers(
  section: AnimatedSection,
  state: Formula,
  stateCount: number,
): [file: string, fire: Formula][] {
  const several = section.list("filenames");
  if (several.length > 0) return several.map((name, index) => [name, isInState(state, index)]);
  const name = section.entries.get("filename")?.text ?? "";
  const shows = Array.from({ length: stateCount }, (_, index) => isInState(state, index));
  const isOn = (key: string): boolean => !/^(0|false)$/i.test(section.entries.get(key)?.text ?? "");
  const fires = [
    ...isOn("playonshow") ? shows : [],
    ...isOn("playonhide") && stateCount === 1 ? [prefix("!", shows[0]!)] : [],
  ];
  return fires.map((fire) => [name, fire]);
}

/** The sounds of a `[Sound]`, or of a `[StateChangeSound]` that follows the section `before`. */
export function objectSounds(
  section: AnimatedSection,
  before: AnimatedSection | undefined,
  file: ObjectFile,
  setting: FunctionSetting & { readonly media: Media },
): ObjectSound[] {
  const functions = new SectionFunctions(section, file, setting);
  const level = (kind: string): Formula =>
    infix(Math.max(0, section.number(kind) ?? 1), "*", functions.plainFormula(kind) ?? 1);
  const voice = { volume: textOf(level("volume")), pitch: textOf(level("pitch")) };
  const range = Math.min(1000, Math.max(0.1, section.number("radius") ?? USUAL_RADIUS_M));
  const soundOf = (name: string | undefined, fire?: string): ObjectSound[] => {
    const path = file.find(name, section.line);
    const src = path && setting.media.sound(path);
    return src
      ? [{ position: section.vector("position"), sound: { range, fire }, voice: { src, ...voice } }]
      : [];
  };
  if (section.name === "sound") return soundOf(section.entries.get("filename")?.text);
  if (before?.name !== "object") return [];
  const state = new SectionFunctions(before, file, setting).plainFormula("state") ?? 0;
  if (typeof state === "number") return [];
  return triggers(section, state, before.list("states").length).flatMap(([name, fire]) =>
    soundOf(name, textOf(fire))
  );
}

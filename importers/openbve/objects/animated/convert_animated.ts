import { add } from "../../../../geometry/mod.ts";
import { FileError, msg } from "../../../../packs/mod.ts";
import { tag } from "../../../writing/xml.ts";
import type { Media } from "../../media/media.ts";
import type { ObjectFile } from "../source/object_file.ts";
import { OBJECT_EXTENSIONS } from "../readers/read_still_object.ts";
import { readAnimatedSections } from "./animated_sections.ts";
import { objectPart, type PartSetting } from "./object_part.ts";
import { type ObjectSound, objectSounds } from "./object_sounds.ts";
import { positionTag } from "./transform_tags.ts";

export interface ConvertedObject {
  /** The name of its `<model>`, unless it has nothing to see. */
  readonly model?: string;
  readonly sounds: readonly ObjectSound[];
  /** With all that it includes spelled out. */
  readonly meshCount: number;
  readonly partCount: number;
}

export interface AnimatedSetting extends PartSetting {
  readonly media: Media;
  include(path: string, line: number): ConvertedObject;
}

/** Files that include one another many times over soon come to more than can be drawn. */
const MOST_MESHES = 10_000;
const MOST_SOUNDS = 100;

/** What goes in an ANIMATED file's `<model>`. Throws a `FileError` if it cannot be read. */
export function convertAnimated(
  file: ObjectFile,
  setting: AnimatedSetting,
): Omit<ConvertedObject, "model"> & { readonly parts: string[] } {
  const sections = readAnimatedSections(file.lines());
  const parts: string[] = [];
  const sounds: ObjectSound[] = [];
  let meshCount = 0;
  let partCount = 0;
  const requireRoom = (): void => {
    if (meshCount <= MOST_MESHES && sounds.length <= MOST_SOUNDS) return;
    throw new FileError(
      msg("it comes to more than {meshes:,} objects or {sounds} sounds", {
        meshes: MOST_MESHES,
        sounds: MOST_SOUNDS,
      }),
    );
  };
  for (const [order, section] of sections.entries()) {
    if (section.name === "object") {
      meshCount += section.list("states").length;
      requireRoom();
      const elements = objectPart(section, file, setting);
      partCount += elements.join("").split("<part").length - 1;
      parts.push(...elements);
    } else if (section.name === "include") {
      const position = section.vector("position");
      for (const { text, line } of section.bare) {
        const path = file.find(text, line, OBJECT_EXTENSIONS);
        if (path === undefined) continue;
        const included = setting.include(path, line);
        if (included.model) {
          parts.push(tag("model", { use: included.model }, positionTag(position)));
        }
        sounds.push(
          ...included.sounds.map((sound) => ({
            ...sound,
            position: add(sound.position, position),
          })),
        );
        meshCount += included.meshCount;
        partCount += included.partCount;
        requireRoom();
      }
    } else if (section.name === "sound" || section.name === "statechangesound") {
      sounds.push(...objectSounds(section, sections[order - 1], file, setting));
      requireRoom();
    } else file.leftOut(msg("A section of an animated object that is not known"), section.line);
  }
  return { parts, sounds, meshCount, partCount };
}

import { type Attributes, tag } from "../../../writing/xml.ts";
import type { Media } from "../../media/media.ts";
import type { SoundFiles } from "./sound_files.ts";

/** Of each kind, such as run sounds. With more, the choice between them would be too long an expression. */
const MOST_NUMBERED = 50;

/** A train's recordings by their roles, as voices. Only those that are asked for go into the pack. */
export class TrainRecordings {
  readonly #files: SoundFiles;
  readonly #media: Media;

  constructor(files: SoundFiles, media: Media) {
    this.#files = files;
    this.#media = media;
  }

  has(role: string): boolean {
    return this.#srcOf(role) !== undefined;
  }

  seconds(role: string): number | undefined {
    const path = this.#files.get(role);
    return path === undefined ? undefined : this.#media.soundSeconds(path);
  }

  /** The numbers in a section, from the lowest. Those that share a recording are together. */
  numbered(section: string): number[][] {
    const numbers = [...this.#files.keys()]
      .flatMap((role) => /^(\w+)\.(\d{1,6})$/.exec(role)?.[1] === section ? [role] : [])
      .map((role) => Number(role.slice(section.length + 1)))
      .sort((a, b) => a - b).slice(0, MOST_NUMBERED)
      .filter((number) => this.has(`${section}.${number}`));
    return [...Map.groupBy(numbers, (number) => this.#srcOf(`${section}.${number}`)).values()];
  }

  /** A `<voice>`, if the train has that recording. */
  voice(role: string, attributes: Attributes = {}, curves: readonly string[] = []): string[] {
    const src = this.#srcOf(role);
    return src === undefined ? [] : [tag("voice", { src: `/${src}`, ...attributes }, curves)];
  }

  /** A `<sound>` of that one voice. It loops, unless `attributes` fire it. */
  sound(role: string, attributes: Attributes = {}, voice: Attributes = {}): string[] {
    return this.has(role) ? [tag("sound", attributes, this.voice(role, voice))] : [];
  }

  #srcOf(role: string): string | undefined {
    const path = this.#files.get(role);
    return path === undefined ? undefined : this.#media.sound(path);
  }
}

/** What a world's scripts are, and what they can call on. */
import type { Vector } from "../../geometry/mod.ts";
import type { MusicScene } from "./music.ts";
import type { Sound } from "./sound.ts";
import type { Direction, RailPlace, RailStretch } from "./track.ts";

/** A box and a sphere are in their entity's frame. */
export type TriggerVolume =
  | { readonly kind: "box"; readonly sizeM: Vector }
  | { readonly kind: "sphere"; readonly radiusM: number }
  | ({ readonly kind: "stretch" } & RailStretch);

export type EntityRole =
  | { readonly kind: "trigger"; readonly volume: TriggerVolume; readonly action?: string }
  | { readonly kind: "marker"; readonly onRail?: RailPlace & { readonly direction: Direction } }
  | {
    readonly kind: "camera";
    readonly fieldOfViewRad: number;
    readonly follows: boolean;
    readonly title?: string;
  };

/** Only a world's own pack has scripts, and a save must outlive the renaming of its folder, so their files go without its id. */
export function scriptFileOf(file: string): string {
  return file.slice(file.indexOf("/") + 1);
}

export interface Scripting {
  /** The files of the scripts that run and belong to no entity. */
  readonly running: readonly string[];
  /** The file of each script, by the name that `set_script` takes. */
  readonly files: ReadonlyMap<string, string>;
  /** The text of each, by its file. */
  readonly sources: ReadonlyMap<string, string>;
  /** By their names in capitals. */
  readonly variables: ReadonlyMap<string, number>;
  /** The file of each, by its name; null if that is missing. */
  readonly videos: ReadonlyMap<string, string | null>;
  /** These two are by the names that scripts use: `name`, or `pack-id:name`. */
  readonly sounds: ReadonlyMap<string, readonly Sound[]>;
  readonly scenes: ReadonlyMap<string, MusicScene>;
}

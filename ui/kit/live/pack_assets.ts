import { assetAddress, english, type Message, type World } from "../../../packs/mod.ts";
import { t } from "../text/t.ts";
import { translated } from "../text/translate.ts";

/** How the renderer and the sound reach a world's files and words, and say what they could not use. */
export interface PackAssets {
  readonly pack: string;
  /** What could not be drawn or played as the pack asks. */
  readonly warnings: ReadonlySet<string>;
  addressOf(file: string): string;
  translate(text: string): string;
  warn(message: Message): void;
}

export function packAssets(pack: string, world: World): PackAssets {
  const warnings = new Set<string>();
  return {
    pack,
    warnings,
    addressOf: (file) => assetAddress(pack, file),
    translate: (text) => translated(world, text) ?? text,
    warn(message): void {
      console.warn(english(message));
      warnings.add(t(message));
    },
  };
}

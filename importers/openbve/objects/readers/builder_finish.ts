import { looseInteger } from "../../conversion/loose_number.ts";
import type { ByteColour } from "../../media/pictures/raster.ts";
import type { Finish } from "../still/still_object.ts";
import type { BuilderStatement } from "./builder_statements.ts";
import type { ObjectFile } from "../source/object_file.ts";

const PICTURE_EXTENSIONS = [".bmp", ".png", ".gif", ".jpg"];

function byteOf(text: string | undefined, otherwise: number): number {
  return Math.min(255, Math.max(0, looseInteger(text) ?? otherwise));
}

function colourOf([red, green, blue]: readonly string[], otherwise: number): ByteColour {
  return [byteOf(red, otherwise), byteOf(green, otherwise), byteOf(blue, otherwise)];
}

/** What a B3D command changes of how faces look; nothing if it is not one that does. */
export function builderFinish(
  { command, values, line }: BuilderStatement,
  file: ObjectFile,
): Partial<Finish> | undefined {
  const [first = "", second, third = ""] = values;
  switch (command) {
    case "color":
      return {
        colour: colourOf(values, values.length === 0 ? 255 : 0),
        alpha: byteOf(values[3], 255),
      };
    case "emissivecolor":
      return { emissive: colourOf(values, 0) };
    case "transparent":
      return { colourKey: colourOf(values, 0) };
    case "load":
      return {
        dayPicture: file.find(first, line, PICTURE_EXTENSIONS),
        nightPicture: file.find(second, line, PICTURE_EXTENSIONS),
      };
    case "blendmode": {
      const halfM = Math.min(4095, looseInteger(second) ?? 0);
      return {
        isAdditive: /^(additive|glow|1)$/i.test(first) || undefined,
        fade: halfM > 0 ? { halfM, power: third.endsWith("2") ? 2 : 4 } : undefined,
      };
    }
    case "wrapmode": {
      const [, across, down] = /^(clamp|repeat)(clamp|repeat)$/.exec(first.toLowerCase()) ?? [];
      return { repeats: across ? [across === "repeat", down === "repeat"] : undefined };
    }
  }
  return undefined;
}

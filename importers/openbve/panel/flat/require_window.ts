import type { Point } from "../../../../geometry/mod.ts";
import { MessageError, msg } from "../../../../packs/mod.ts";
import type { ConvertedPicture } from "../../media/pictures/picture_library.ts";

/** Throws a `MessageError` if a panel's main picture would hide the line. */
export function requireWindow(
  picture: Omit<ConvertedPicture, "src"> | undefined,
  [x, y]: Point,
): void {
  if (picture?.coverage === "opaque" && x > 0 && x < picture.width && y > 0 && y < picture.height) {
    throw new MessageError(msg("its picture has no window in its transparent colour"));
  }
}

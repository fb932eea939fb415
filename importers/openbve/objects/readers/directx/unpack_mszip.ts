import { inflateSync } from "fflate";
import { FileError, megabytes, messageOf, msg } from "../../../../../packs/mod.ts";

const MOST_BYTES = 128 * 1024 * 1024;
/** Its two sizes, and the letters CK. */
const BLOCK_HEADER_BYTES = 6;
const BLOCK_BYTES = 32_768;

/** After the whole size come blocks, each deflated with the one before as its dictionary. */
export function unpackMszip(packed: Uint8Array): Uint8Array {
  if (packed.length < 4) throw new FileError(msg("it is cut short"));
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const tooLarge = msg("it unpacks to more than {limit}", { limit: megabytes(MOST_BYTES) });
  if (view.getUint32(0, true) > MOST_BYTES) throw new FileError(tooLarge);
  const whole = new Uint8Array(view.getUint32(0, true));
  let length = 0;
  for (let at = 4; at + BLOCK_HEADER_BYTES < packed.length;) {
    const end = at + 4 + view.getUint16(at + 2, true);
    const dictionary = length > 0
      ? whole.subarray(Math.max(0, length - BLOCK_BYTES), length)
      : undefined;
    try {
      const block = inflateSync(packed.subarray(at + BLOCK_HEADER_BYTES, end), { dictionary });
      whole.set(block, length);
      length += block.length;
    } catch (error) {
      throw new FileError(
        msg("its compressed data is damaged: {reason}", { reason: messageOf(error) }),
      );
    }
    at = end;
  }
  return whole.subarray(0, length);
}

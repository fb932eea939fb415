import { msg } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";

/** For files that are sent one after another. Each call gives the next so many bytes, which must all be read. */
export function splitBody(
  body: AsyncIterable<Uint8Array>,
): (sizeBytes: number) => AsyncGenerator<Uint8Array> {
  const chunks = body[Symbol.asyncIterator]();
  let held: Uint8Array = new Uint8Array();
  return async function* (sizeBytes: number): AsyncGenerator<Uint8Array> {
    for (let owedBytes = sizeBytes; owedBytes > 0;) {
      if (held.length === 0) {
        const next = await chunks.next();
        if (next.done) throw new InputError(msg("The upload was cut short"));
        held = next.value;
      }
      const part = held.subarray(0, owedBytes);
      held = held.subarray(part.length);
      owedBytes -= part.length;
      yield part;
    }
  };
}

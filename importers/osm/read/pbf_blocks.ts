/** The outer layer of a PBF, by `fileformat.proto`: a length, a header and a blob, over and over. */
import { unzlibSync } from "fflate";
import { PbfReader } from "pbf";
import { type Message, messageOf, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SourceFile } from "../../source/source_file.ts";
import type { FileBlock } from "./scan.ts";
import { siftPrimitives } from "./sift_primitives.ts";

const LENGTH_BYTES = 4;
/** Both are the format's own limits. */
const MOST_HEADER_BYTES = 64 * 1024;
const MOST_BLOB_BYTES = 32 * 1024 * 1024;

const BLOB_HEADER = { type: 1, size: 3 };
const BLOB = { raw: 1, rawSize: 2, zlib: 3 };
const OTHER_PACKINGS = new Map([[4, "LZMA"], [5, "bzip2"], [6, "LZ4"], [7, "Zstandard"]]);
const REQUIRED_FEATURE = 4;
const KNOWN_FEATURES = ["OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"];

/** Hands out a stream's bytes by the count. */
class ByteQueue {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #held: Uint8Array = new Uint8Array();

  constructor(chunks: AsyncIterator<Uint8Array>) {
    this.#chunks = chunks;
  }

  /** Fewer, where the stream ends. */
  async take(count: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(count);
    let filled = 0;
    while (true) {
      const part = this.#held.subarray(0, count - filled);
      bytes.set(part, filled);
      filled += part.length;
      this.#held = this.#held.subarray(part.length);
      if (filled === count) return bytes;
      const next = await this.#chunks.next();
      if (next.done) return bytes.subarray(0, filled);
      this.#held = next.value;
    }
  }
}

function unsupported(file: string, feature: string): ImportError {
  return new ImportError(
    msg("{file} is a PBF that needs {feature}, which is not read: use a plain extract", {
      file,
      feature,
    }),
  );
}

function unpack(blob: Uint8Array, file: string): Uint8Array {
  const reader = new PbfReader(blob);
  let rawBytes = 0;
  let packed: Uint8Array | undefined;
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field === BLOB.raw) return reader.readBytes();
    if (field === BLOB.rawSize) rawBytes = reader.readVarint();
    if (field === BLOB.zlib) packed = reader.readBytes();
    if (OTHER_PACKINGS.has(field)) throw unsupported(file, OTHER_PACKINGS.get(field)!);
  }
  if (!packed || rawBytes > MOST_BLOB_BYTES) throw new RangeError("no valid blob");
  return unzlibSync(packed, { out: new Uint8Array(rawBytes) });
}

function requireKnownFeatures(header: Uint8Array, file: string): void {
  const reader = new PbfReader(header);
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field !== REQUIRED_FEATURE) continue;
    const feature = reader.readString();
    if (!KNOWN_FEATURES.includes(feature)) throw unsupported(file, feature);
  }
}

function readHeader(bytes: Uint8Array): { type: string; blobBytes: number } {
  const reader = new PbfReader(bytes);
  const header = { type: "", blobBytes: 0 };
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field === BLOB_HEADER.type) header.type = reader.readString();
    if (field === BLOB_HEADER.size) header.blobBytes = reader.readVarint();
  }
  return header;
}

export async function* pbfBlocks(file: SourceFile): AsyncGenerator<FileBlock> {
  const chunks = (async function* (): AsyncGenerator<Uint8Array> {
    yield* file.chunks();
  })();
  const queue = new ByteQueue(chunks);
  let from = 0;
  const damaged = (reason: Message | string): ImportError =>
    new ImportError(
      msg("{file} is damaged or cut short in the block at byte {from:,}: {reason}", {
        file: file.name,
        from,
        reason,
      }),
    );
  const decoding = <Result>(decode: () => Result): Result => {
    try {
      return decode();
    } catch (error) {
      throw error instanceof ImportError ? error : damaged(messageOf(error));
    }
  };
  const take = async (count: number, mostBytes: number): Promise<Uint8Array> => {
    if (count > mostBytes) throw damaged(msg("it is longer than the format allows"));
    const bytes = await queue.take(count);
    if (bytes.length < count) throw damaged(msg("the file ends there"));
    return bytes;
  };

  try {
    while (true) {
      const length = await queue.take(LENGTH_BYTES);
      if (length.length === 0) return;
      if (length.length < LENGTH_BYTES) throw damaged(msg("the file ends there"));
      const header = await take(new DataView(length.buffer).getUint32(0), MOST_HEADER_BYTES);
      const { type, blobBytes } = decoding(() => readHeader(header));
      if (!type) throw damaged(msg("it has no type"));
      const blob = await take(blobBytes, MOST_BLOB_BYTES);
      const to = from + LENGTH_BYTES + header.length + blob.length;
      const data = (): Uint8Array => unpack(blob, file.name);
      if (type === "OSMHeader") decoding(() => requireKnownFeatures(data(), file.name));
      if (type === "OSMData") {
        yield { from, to, sift: (sieve) => decoding(() => siftPrimitives(data(), sieve)) };
      }
      from = to;
    }
  } finally {
    await chunks.return(undefined);
  }
}

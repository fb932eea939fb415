import { FileError, msg } from "../../../../packs/mod.ts";

/** What a WAV file holds, whatever its header says of its own length. */
export interface Wav {
  /** The number by which WAV knows its coding. */
  readonly coding: number;
  readonly channels: number;
  readonly rateHz: number;
  readonly blockBytes: number;
  readonly bits: number;
  readonly data: Uint8Array;
}

const EXTENSIBLE = 0xfffe;
const CHUNK_HEADER_BYTES = 8;
const MOST_CHANNELS = 8;
const RATES_HZ = { least: 1000, most: 384_000 };

function hasName(bytes: Uint8Array, at: number, name: string): boolean {
  return Array.from(name).every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
}

export function isWav(bytes: Uint8Array): boolean {
  return hasName(bytes, 0, "RIFF") && hasName(bytes, 8, "WAVE");
}

/** Where a chunk's content starts. If the sizes do not lead to it, it is looked for by its name. */
function findChunk(bytes: Uint8Array, view: DataView, name: string): number | undefined {
  const last = bytes.length - CHUNK_HEADER_BYTES;
  for (let at = 12; at <= last;) {
    if (hasName(bytes, at, name)) return at + CHUNK_HEADER_BYTES;
    const size = view.getUint32(at + 4, true);
    at += CHUNK_HEADER_BYTES + size + (size % 2);
  }
  const first = name.charCodeAt(0);
  for (let at = bytes.indexOf(first); at >= 0 && at <= last; at = bytes.indexOf(first, at + 1)) {
    if (hasName(bytes, at, name)) return at + CHUNK_HEADER_BYTES;
  }
  return undefined;
}

/** Throws a `FileError` if it has no sound to be found. */
export function readWav(bytes: Uint8Array): Wav {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = findChunk(bytes, view, "fmt ") ?? Infinity;
  const data = findChunk(bytes, view, "data");
  if (data === undefined || format + 16 > bytes.length) throw new FileError(msg("it is cut short"));
  const coding = view.getUint16(format, true);
  const channels = view.getUint16(format + 2, true);
  const rateHz = view.getUint32(format + 4, true);
  if (
    channels < 1 || channels > MOST_CHANNELS || rateHz < RATES_HZ.least || rateHz > RATES_HZ.most
  ) {
    throw new FileError(
      msg("its header gives {channels} channels at {rate} Hz", { channels, rate: rateHz }),
    );
  }
  const isExtended = coding === EXTENSIBLE && format + 26 <= bytes.length;
  // A recorder that was stopped too soon leaves the size at 0.
  const size = view.getUint32(data - 4, true) || bytes.length;
  return {
    coding: isExtended ? view.getUint16(format + 24, true) : coding,
    channels,
    rateHz,
    blockBytes: view.getUint16(format + 12, true),
    bits: view.getUint16(format + 14, true),
    data: bytes.subarray(data, data + size),
  };
}

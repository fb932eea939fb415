import { checkAudio } from "../../../../packs/assets/mod.ts";
import { FileError, msg, oggCodecOf } from "../../../../packs/mod.ts";
import { decodeWav } from "./decode_wav.ts";
import { isWav, readWav } from "./read_wav.ts";
import { writeWav } from "./write_wav.ts";

export interface PlayableSound {
  readonly bytes: Uint8Array;
  readonly extension: "wav" | "ogg" | "flac" | "mp3";
  /** Known only of a WAV. */
  readonly durationS?: number;
}

const MP3_CODING = 0x55;
const LONGEST_S = 1800;

/** A file is known by its content, since many a `.wav` is something else. */
function asItIs(bytes: Uint8Array): PlayableSound {
  checkAudio(bytes);
  const extension = oggCodecOf(bytes) ? "ogg" : bytes[0] === "f".charCodeAt(0) ? "flac" : "mp3";
  return { bytes, extension };
}

/** Gives nothing for silence of no length, which is how authors switch a sound off. Throws a `FileError`. */
export function convertSound(bytes: Uint8Array): PlayableSound | undefined {
  if (bytes.length === 0) return undefined;
  if (!isWav(bytes)) return asItIs(bytes);
  const wav = readWav(bytes);
  if (wav.coding === MP3_CODING) {
    const start = wav.data.findIndex((byte, at) => byte === 0xff && wav.data[at + 1]! >= 0xe0);
    return asItIs(wav.data.subarray(Math.max(0, start)));
  }
  const samples = decodeWav(wav);
  const durationS = samples.length / wav.rateHz;
  if (durationS > LONGEST_S) {
    throw new FileError(msg("it lasts over {minutes} minutes", { minutes: LONGEST_S / 60 }));
  }
  if (samples.length === 0) return undefined;
  return { bytes: writeWav(samples, wav.rateHz), extension: "wav", durationS };
}

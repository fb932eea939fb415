import { clamp } from "../../../../geometry/mod.ts";
import { FileError, msg } from "../../../../packs/mod.ts";
import { type BlockDecoder, decodeImaAdpcm, decodeMsAdpcm } from "./decode_adpcm.ts";
import type { Wav } from "./read_wav.ts";

/** Gives the sample at a byte, on the scale of 16 bits. */
type SampleReader = (view: DataView, at: number) => number;

function readALaw(view: DataView, at: number): number {
  const code = view.getUint8(at) ^ 0x55;
  const segment = (code >> 4) & 7;
  const size = segment === 0 ? (code & 15) * 16 + 8 : ((code & 15) * 16 + 264) << (segment - 1);
  return code & 0x80 ? size : -size;
}

function readMuLaw(view: DataView, at: number): number {
  const code = ~view.getUint8(at);
  const size = (((code & 15) * 8 + 132) << ((code >> 4) & 7)) - 132;
  return code & 0x80 ? -size : size;
}

/** By coding, and then the bytes of a sample. */
const SAMPLE_READERS: Readonly<Record<string, SampleReader>> = {
  "1 1": (view, at) => (view.getUint8(at) - 128) * 256,
  "1 2": (view, at) => view.getInt16(at, true),
  "1 3": (view, at) => view.getInt16(at + 1, true),
  "1 4": (view, at) => view.getInt16(at + 2, true),
  "3 4": (view, at) => clamp(view.getFloat32(at, true) || 0, -1, 1) * 32767,
  "3 8": (view, at) => clamp(view.getFloat64(at, true) || 0, -1, 1) * 32767,
  "6 1": readALaw,
  "7 1": readMuLaw,
};

const BLOCK_DECODERS: Readonly<Record<number, BlockDecoder>> = {
  0x02: decodeMsAdpcm,
  0x11: decodeImaAdpcm,
};

function decodeSamples({ data, channels }: Wav, bytes: number, read: SampleReader): Int16Array {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const samples = new Int16Array(Math.floor(data.length / (bytes * channels)));
  for (let frame = 0; frame < samples.length; frame++) {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++) {
      sum += read(view, (frame * channels + channel) * bytes);
    }
    samples[frame] = sum / channels;
  }
  return samples;
}

function decodeBlocks({ data, channels, blockBytes }: Wav, decode: BlockDecoder): Int16Array {
  const samples = new Int16Array(Math.ceil((2 * data.length) / channels));
  let count = 0;
  for (let at = 0; at < data.length; at += blockBytes) {
    const block = new DataView(
      data.buffer,
      data.byteOffset + at,
      Math.min(blockBytes, data.length - at),
    );
    let frames = 0;
    for (let channel = 0; channel < channels; channel++) {
      frames = 0;
      for (const sample of decode(block, channel, channels)) {
        samples[count + frames++]! += sample / channels;
      }
    }
    count += frames;
  }
  return samples.subarray(0, count);
}

/** As one channel, since a sound comes from one place. Throws a `FileError` for an unknown coding. */
export function decodeWav(wav: Wav): Int16Array {
  const { coding, bits, blockBytes } = wav;
  const bytes = Math.ceil(bits / 8);
  const read = SAMPLE_READERS[`${coding} ${bytes}`];
  if (read) return decodeSamples(wav, bytes, read);
  const decode = BLOCK_DECODERS[coding];
  if (decode && blockBytes >= 8) return decodeBlocks(wav, decode);
  throw new FileError(
    msg(
      "it is a WAV of coding {coding} with {bits} bits: expected PCM, ADPCM, A-law, µ-law or MP3",
      {
        coding,
        bits,
      },
    ),
  );
}

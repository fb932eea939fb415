/** The two kinds of ADPCM that Windows's recorder offered. Each block starts afresh, and gives its channels in turn. */
import { clamp } from "../../../../geometry/mod.ts";

const MS_PREDICTORS = [[256, 0], [512, -256], [0, 0], [192, 64], [240, 0], [460, -208], [
  392,
  -232,
]];
const MS_ADAPTATION = [230, 230, 230, 230, 307, 409, 512, 614, 768];
const MS_HEADER_BYTES = 7;
const IMA_HEADER_BYTES = 4;
const IMA_INDEX_STEPS = [-1, -1, -1, -1, 2, 4, 6, 8];
// deno-fmt-ignore
const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];

/** Gives one channel of a block as 16-bit samples. */
export type BlockDecoder = (block: DataView, channel: number, channels: number) => number[];

export const decodeMsAdpcm: BlockDecoder = (block, channel, channels) => {
  const firstNibble = 2 * MS_HEADER_BYTES * channels;
  if (2 * block.byteLength < firstNibble) return [];
  const field = (order: number): number =>
    block.getInt16(channels * (1 + 2 * order) + 2 * channel, true);
  const [ofLast = 256, ofEarlier = 0] = MS_PREDICTORS[block.getUint8(channel)] ?? [];
  const samples = [field(2), field(1)];
  let step = field(0);
  for (let at = firstNibble + channel; at < 2 * block.byteLength; at += channels) {
    const nibble = (block.getUint8(at >> 1) >> (at % 2 === 0 ? 4 : 0)) & 15;
    const code = nibble < 8 ? nibble : nibble - 16;
    const predicted = Math.trunc((samples.at(-1)! * ofLast + samples.at(-2)! * ofEarlier) / 256);
    samples.push(clamp(predicted + code * step, -32768, 32767));
    step = clamp((MS_ADAPTATION[Math.abs(code)]! * step) >> 8, 16, 1 << 20);
  }
  return samples;
};

export const decodeImaAdpcm: BlockDecoder = (block, channel, channels) => {
  const groupBytes = IMA_HEADER_BYTES * channels;
  if (block.byteLength < groupBytes) return [];
  const samples = [block.getInt16(IMA_HEADER_BYTES * channel, true)];
  let index = Math.min(block.getUint8(IMA_HEADER_BYTES * channel + 2), IMA_STEPS.length - 1);
  for (let group = groupBytes; group + groupBytes <= block.byteLength; group += groupBytes) {
    const codes = block.getUint32(group + IMA_HEADER_BYTES * channel, true);
    for (let shift = 0; shift < 32; shift += 4) {
      const size = (codes >>> shift) & 7;
      const change = ((2 * size + 1) * IMA_STEPS[index]!) >> 3;
      const sign = (codes >>> shift) & 8 ? -1 : 1;
      samples.push(clamp(samples.at(-1)! + sign * change, -32768, 32767));
      index = clamp(index + IMA_INDEX_STEPS[size]!, 0, IMA_STEPS.length - 1);
    }
  }
  return samples;
};

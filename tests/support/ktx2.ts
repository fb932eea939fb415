import { createDefaultContainer, KHR_DF_MODEL_UASTC, write } from "ktx-parse";

const SOLID_MODE = 0x17n;

/** A UASTC block of one colour is its mode in five bits, and then a byte for each part. */
function solidBlock([red, green, blue, alpha = 255]) {
  const bits = SOLID_MODE | BigInt(red + green * 2 ** 8 + blue * 2 ** 16 + alpha * 2 ** 24) << 5n;
  return Array.from({ length: 16 }, (_, at) => Number(bits >> BigInt(8 * at) & 255n));
}

/** A KTX2 picture 16 pixels square, whose first rows are `first` in colour. `change` is given its container. */
export function ktx2(first, last = first, change = () => {}) {
  const container = Object.assign(createDefaultContainer(), { pixelWidth: 16, pixelHeight: 16 });
  const levelData = Uint8Array.from(
    [first, last].flatMap((colour) => Array(8).fill(solidBlock(colour)).flat()),
  );
  container.levels = [{ levelData, uncompressedByteLength: levelData.length }];
  container.levelCount = 1;
  Object.assign(container.dataFormatDescriptor[0], {
    colorModel: KHR_DF_MODEL_UASTC,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [16, 0, 0, 0, 0, 0, 0, 0],
    samples: [{
      bitOffset: 0,
      bitLength: 127,
      channelType: first.length > 3 ? 3 : 0,
      samplePosition: [0, 0, 0, 0],
      sampleLower: 0,
      sampleUpper: -1,
    }],
  });
  change(container);
  return write(container);
}

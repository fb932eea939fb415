/** KTX2 pictures. This is loaded only for a world that has one, and the transcoder only for that. */
import type { CompressedTexture } from "three";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { clamp } from "../../geometry/mod.ts";

const TRANSCODER_WORKER = "transcoder_worker.js";
const MOST_WORKERS = 2;

/**
 * three.js starts its workers from a blob, which would put them under the page's content security
 * policy, and that forbids what the transcoder does. A worker that is served has a policy of its own.
 */
export class ServedKtx2Loader extends KTX2Loader {
  constructor(...parameters: ConstructorParameters<typeof KTX2Loader>) {
    super(...parameters);
    this.setTranscoderPath("./").setWorkerLimit(MOST_WORKERS);
  }

  override async init(): Promise<void> {
    await super.init();
    this.workerPool.setWorkerCreator(() => {
      const worker = new Worker(TRANSCODER_WORKER, { name: this.workerSourceURL });
      const { workerConfig: config, transcoderBinary } = this;
      worker.postMessage({ type: "init", config, transcoderBinary });
      return worker;
    });
  }
}

/** Told of no compressed format, it gives plain pixels, which are what the atlas holds. */
const toPixels = Object.assign(new ServedKtx2Loader(), { workerConfig: {} });

/** The least of its mipmaps that is as large as is wanted, in the order of its own rows. */
export async function transcodePicture(
  bytes: Uint8Array,
  wanted: { readonly width: number; readonly height: number },
): Promise<ImageData> {
  const { mipmaps, image } = await new Promise<CompressedTexture>((resolve, reject) =>
    toPixels.parse(bytes.slice().buffer, resolve, reject)
  );
  const spare = Math.log2(Math.min(image.width / wanted.width, image.height / wanted.height));
  const level = clamp(Math.floor(spare), 0, mipmaps.length - 1);
  // A lone level gives its size in whole blocks, which is not that of its pixels.
  const width = Math.max(1, image.width >> level);
  const height = Math.max(1, image.height >> level);
  const { data } = mipmaps[level]!;
  const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, 0, width * height * 4);
  return new ImageData(pixels, width, height);
}

import { TGALoader } from "three/addons/loaders/TGALoader.js";
import { assetAddress, MessageError, msg, type PictureFile } from "../../packs/mod.ts";
import { type AssetAccess, fetchAsset } from "../inputs/asset_access.ts";
import { blankCanvas } from "./canvas.ts";
import { drawingSize, type DrawingSizes } from "./drawing_size.ts";
import { loadKtx2 } from "./load_ktx2.ts";

export type TextureImage = HTMLCanvasElement | HTMLImageElement | HTMLVideoElement;

/**
 * Its pixels are decoded only when it is drawn. `decode()` would hold them all at once, and Chromium
 * rejects that, for a valid image too, once its budget is spent.
 */
function loadImageElement(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new MessageError(msg("the browser cannot read it")));
    image.src = address;
  });
}

function drawTga(bytes: Uint8Array<ArrayBuffer>): HTMLCanvasElement {
  const { data, width, height } = new TGALoader().parse(bytes.buffer) as {
    data: Uint8Array;
    width: number;
    height: number;
  };
  // Some programs write a fourth channel that means nothing, and leave it at 0.
  const hasAlpha = data.some((value, index) => index % 4 === 3 && value > 0);
  const pixels = Uint8ClampedArray.from(
    data,
    (value, index) => hasAlpha || index % 4 < 3 ? value : 255,
  );
  const context = blankCanvas(width, height);
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  return context.canvas;
}

/** It stands at its first frame. */
async function openVideo(bytes: Uint8Array<ArrayBuffer>): Promise<HTMLVideoElement> {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    preload: "auto",
    playsInline: true,
  });
  await new Promise((resolve, reject) => {
    video.onloadeddata = resolve;
    video.onerror = () => reject(new MessageError(msg("the browser cannot play it")));
    video.src = URL.createObjectURL(new Blob([bytes], { type: "video/webm" }));
  });
  if (video.videoWidth === 0) throw new MessageError(msg("it has no pixels"));
  return video;
}

/** An image that can be drawn whenever it is wanted. */
export interface LazyImage {
  draw(): HTMLCanvasElement;
  /** Frees whatever drawing it has left behind. */
  release?(): void;
}

export type ImageSource = TextureImage | LazyImage;

/** Each copy of a drawing has an address of its own, since images of one address are one image. */
async function openSvg(file: Blob): Promise<HTMLImageElement> {
  const address = URL.createObjectURL(file);
  return await loadImageElement(address).finally(() => URL.revokeObjectURL(address));
}

/** Chromium keeps what an SVG's filters made, megabytes of it, for as long as the image lives. So one that is drawn gives way to a fresh copy. */
async function loadSvg(bytes: Uint8Array<ArrayBuffer>, sizes: DrawingSizes): Promise<LazyImage> {
  const file = new Blob([bytes], { type: "image/svg+xml" });
  let image = await openSvg(file);
  const stated = { width: image.naturalWidth, height: image.naturalHeight };
  const { width, height } = drawingSize(new TextDecoder().decode(bytes), stated, sizes);
  return {
    draw(): HTMLCanvasElement {
      const context = blankCanvas(width, height);
      // Asked for another shape than its own, a browser may leave margins round it.
      const aspect = stated.width * stated.height > 0
        ? stated.width / stated.height
        : width / height;
      const widePx = Math.max(width, height * aspect);
      context.scale(context.canvas.width / widePx, (context.canvas.height * aspect) / widePx);
      context.drawImage(image, 0, 0, widePx, widePx / aspect);
      return context.canvas;
    },
    release: () => void openSvg(file).then((copy) => image = copy, () => {}),
  };
}

async function drawKtx2(pack: string, picture: PictureFile): Promise<HTMLCanvasElement> {
  const bitmap = await loadKtx2(pack, picture, picture);
  const context = blankCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.canvas;
}

/** `header` is what `check` read of it, if anything. Rejects if it cannot be fetched or decoded. */
export async function loadImage(
  { pack }: AssetAccess,
  file: string,
  sizes: DrawingSizes,
  header?: PictureFile,
): Promise<ImageSource> {
  if (header?.ktx2) return await drawKtx2(pack, header);
  if (/\.webm$/i.test(file)) return await openVideo(await fetchAsset(pack, file));
  if (/\.tga$/i.test(file)) return drawTga(await fetchAsset(pack, file));
  if (/\.svg$/i.test(file)) return await loadSvg(await fetchAsset(pack, file), sizes);
  return await loadImageElement(assetAddress(pack, file));
}

export function releaseImage(image: TextureImage): void {
  if (!(image instanceof HTMLVideoElement)) return;
  image.pause();
  URL.revokeObjectURL(image.src);
}

/** Whether any part of an image is transparent, judged from a small copy. */
export function hasTransparency(image: TextureImage): boolean {
  const context = blankCanvas(64, 64);
  context.drawImage(image, 0, 0, 64, 64);
  return !(image instanceof HTMLVideoElement) &&
    context.getImageData(0, 0, 64, 64).data.some((value, index) => index % 4 === 3 && value < 240);
}

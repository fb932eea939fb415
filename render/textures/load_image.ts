import { TGALoader } from "three/addons/loaders/TGALoader.js";
import { assetAddress, MessageError, msg } from "../../packs/mod.ts";
import { type AssetAccess, fetchAsset } from "../inputs/asset_access.ts";
import { blankCanvas } from "./canvas.ts";

export type TextureImage = HTMLCanvasElement | HTMLImageElement | HTMLVideoElement;

const LARGEST_SVG_PX = 4096;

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

/** A drawing has no pixels of its own, so a small one is drawn larger to stay sharp. */
function drawSvg(image: HTMLImageElement, smallestPx: number): HTMLCanvasElement {
  const width = image.naturalWidth || smallestPx;
  const height = image.naturalHeight || smallestPx;
  const longestPx = Math.max(width, height);
  const factor = Math.min(LARGEST_SVG_PX, Math.max(smallestPx, longestPx)) / longestPx;
  const context = blankCanvas(width * factor, height * factor);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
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

/** It plays silently, over and over, until `releaseImage`. */
async function startVideo(bytes: Uint8Array<ArrayBuffer>): Promise<HTMLVideoElement> {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    loop: true,
    playsInline: true,
  });
  await new Promise((resolve, reject) => {
    video.onloadeddata = resolve;
    video.onerror = () => reject(new MessageError(msg("the browser cannot play it")));
    video.src = URL.createObjectURL(new Blob([bytes], { type: "video/webm" }));
  });
  // A browser that saves power may refuse, and then its first frame stands.
  video.play().catch(() => {});
  return video;
}

/** An image that can be drawn whenever it is wanted. */
export interface LazyImage {
  draw(): HTMLCanvasElement;
  /** Frees whatever drawing it has left behind. */
  release?(): void;
}

export type ImageSource = TextureImage | LazyImage;

/** Chromium keeps what an SVG's filters made, megabytes of it, for as long as the image lives. So one that is drawn gives way to a fresh copy. */
async function loadSvg(address: string, smallestPx: number): Promise<LazyImage> {
  let image = await loadImageElement(address);
  let copies = 0;
  return {
    draw: () => drawSvg(image, smallestPx),
    // Images of one address are one image.
    release: () =>
      void loadImageElement(`${address}?copy=${++copies}`).then((copy) => image = copy, () => {}),
  };
}

/** Rejects if it cannot be fetched or decoded. */
export async function loadImage(
  access: AssetAccess,
  file: string,
  smallestSvgPx: number,
): Promise<ImageSource> {
  if (/\.webm$/i.test(file)) return await startVideo(await fetchAsset(access.pack, file));
  if (/\.tga$/i.test(file)) return drawTga(await fetchAsset(access.pack, file));
  const address = assetAddress(access.pack, file);
  return await (/\.svg$/i.test(file) ? loadSvg(address, smallestSvgPx) : loadImageElement(address));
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

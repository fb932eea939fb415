import { blankCanvas } from "./canvas.ts";

export type Picture = HTMLCanvasElement | HTMLImageElement;

/** A drawing has no pixels of its own, so a small one is drawn larger to stay sharp. */
const SMALLEST_SVG_PX = 512;
const LARGEST_SVG_PX = 4096;

/** Rejects if the browser cannot decode the file. */
export async function loadPicture(address: string): Promise<Picture> {
  const image = new Image();
  image.src = address;
  await image.decode();
  if (!/\.svg$/i.test(address)) return image;

  const [width, height] = [
    image.naturalWidth || SMALLEST_SVG_PX,
    image.naturalHeight || SMALLEST_SVG_PX,
  ];
  const longestPx = Math.max(width, height);
  const factor = Math.min(LARGEST_SVG_PX, Math.max(SMALLEST_SVG_PX, longestPx)) / longestPx;
  const context = blankCanvas(width * factor, height * factor);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/** Whether any part of a picture is clear, judged from a small copy. */
export function hasClearParts(picture: Picture): boolean {
  const context = blankCanvas(64, 64);
  context.drawImage(picture, 0, 0, 64, 64);
  return context.getImageData(0, 0, 64, 64).data.some((value, index) =>
    index % 4 === 3 && value < 240
  );
}

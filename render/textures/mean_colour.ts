import type { Colour } from "../../packs/mod.ts";
import { smoothCanvas } from "./canvas.ts";
import type { TextureImage } from "./load_image.ts";

const SIDE_PX = 8;

/** Of a part of an image, given in shares of its size from its top left. */
export function meanColour(
  image: TextureImage,
  [left, top, width, height]: readonly [number, number, number, number],
): { colour: Colour; opacity: number } {
  const context = smoothCanvas(SIDE_PX, SIDE_PX);
  const { width: wide, height: high } = image;
  context.drawImage(
    image,
    left * wide,
    top * high,
    width * wide,
    height * high,
    0,
    0,
    SIDE_PX,
    SIDE_PX,
  );
  const { data } = context.getImageData(0, 0, SIDE_PX, SIDE_PX);
  const sums = [0, 0, 0, 0];
  data.forEach((value, at) =>
    sums[at % 4]! += (value / 255) * (at % 4 === 3 ? 1 : data[at | 3]! / 255)
  );
  const [red, green, blue] = sums.map((sum) => sum / (sums[3] || 1));
  return { colour: [red!, green!, blue!], opacity: sums[3]! / SIDE_PX ** 2 };
}

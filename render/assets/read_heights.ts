import type { HeightMap } from "../chunks/stock.ts";
import { blankCanvas } from "./canvas.ts";
import type { Picture } from "./load_picture.ts";

const LONGEST_SIDE_PX = 2048;

export function readHeights(picture: Picture): HeightMap {
  const factor = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));
  const context = blankCanvas(picture.width * factor, picture.height * factor);
  const { width: columns, height: rows } = context.canvas;
  context.drawImage(picture, 0, 0, columns, rows);
  const { data } = context.getImageData(0, 0, columns, rows);
  return {
    columns,
    rows,
    values: new Float32Array(columns * rows).map((_, at) => data[at * 4 + 1]! / 255),
  };
}

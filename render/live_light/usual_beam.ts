import { DataTexture, LinearFilter, SRGBColorSpace } from "three";
import { smoothStep } from "../../geometry/mod.ts";

const SIDE_PX = 128;

function spot(right: number, up: number, wide: number, high: number): number {
  return Math.exp(-((right / wide) ** 2) - (up / high) ** 2);
}

/** The light of the usual headlight, from 0 to 1. Each way is from −1 to 1 across its picture. */
function usualBeamAt(right: number, up: number): number {
  const aside = Math.hypot(right, 1.25 * (up + 0.06));
  const rings = 1 + 0.16 * Math.sin(aside * 42);
  const spill = 0.06 * rings * smoothStep((0.8 - aside) / 0.6);
  const flood = 0.3 * spot(right, up + 0.1, 0.22, 0.17);
  const core = 0.68 * spot(right, up + 0.03, 0.1, 0.065);
  // A dipped beam is cut off a little above the level.
  const dipped = 1 - 0.6 * smoothStep((up - 0.03) / 0.09);
  return Math.min(1, (spill + flood + core) * dipped);
}

export function usualBeamPicture(): DataTexture {
  const texels = new Uint8Array(SIDE_PX * SIDE_PX * 4).fill(255);
  for (let at = 0; at < SIDE_PX * SIDE_PX; at++) {
    const right = (2 * (at % SIDE_PX) + 1) / SIDE_PX - 1;
    const up = (2 * Math.floor(at / SIDE_PX) + 1) / SIDE_PX - 1;
    texels.fill(255 * usualBeamAt(right, up) ** (1 / 2.2), 4 * at, 4 * at + 3);
  }
  const picture = new DataTexture(texels, SIDE_PX, SIDE_PX);
  picture.colorSpace = SRGBColorSpace;
  picture.minFilter = picture.magFilter = LinearFilter;
  picture.needsUpdate = true;
  return picture;
}

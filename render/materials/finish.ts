/** A material's finish, as the uber shader reads it from the table. */
import type { Point } from "../../geometry/mod.ts";
import type { Material, Texture, Wear } from "../../packs/mod.ts";
import { LAYINGS } from "../shading/finish_glsl.ts";
import { WRAP_M } from "../shading/light_uniforms.ts";
import { tilingOf } from "../textures/texture_store.ts";

/** The channels of a finish, in the order of a row. */
export const FINISH_CHANNELS = ["roughness", "metalness", "occlusion", "wear"] as const;
export const NO_PICTURE = -1;
/** As `applyWear` takes them, in linear light. */
const NEUTRAL_GREYS = { over: 0, multiply: 1, shade: 0.216 } as const;

export function isTiled(texture: Texture | undefined): boolean {
  return texture !== undefined && tilingOf(texture).tileM !== undefined;
}

/** From a shape's metres, or its stretched coordinates, to a picture's own. */
export function scaleOf(texture: Texture | undefined): Point {
  const { tileM, repeats } = texture ? tilingOf(texture) : {};
  return tileM ? [1 / tileM[0], 1 / tileM[1]] : repeats ?? [1, 1];
}

export function isProjected({ wear }: Material): boolean {
  return wear !== undefined && wear.isProjected && isTiled(wear.texture);
}

/** A whole number of copies fit in the distance at which the world's coordinates start again. */
export function projectedScaleOf({ texture }: Wear): Point {
  const fitted = (perM: number): number => Math.max(1, Math.round(perM * WRAP_M)) / WRAP_M;
  const [across, up] = scaleOf(texture);
  return [fitted(across), fitted(up)];
}

export function wearTexel({ amount, blend, roughness = -1, metalness = -1 }: Wear): number[] {
  return [amount, NEUTRAL_GREYS[blend], roughness, metalness];
}

/** One of `LAYINGS`, and a scale. The vertices have the coordinates of the `leading` picture. */
function layingOf(
  material: Material,
  channel: (typeof FINISH_CHANNELS)[number],
  leading: Texture | undefined,
): number[] {
  const texture = material[channel]?.texture;
  if (!texture) return [LAYINGS.asColour, 1, 1];
  if (channel === "wear" && isProjected(material)) {
    return [LAYINGS.projected, ...projectedScaleOf(material.wear!)];
  }
  const [across, up] = scaleOf(texture);
  if (isTiled(texture) !== isTiled(leading)) return [LAYINGS.otherUvs, across, up];
  const [leadingAcross, leadingUp] = scaleOf(leading);
  const isAlike = across === leadingAcross && up === leadingUp;
  return [isAlike ? LAYINGS.asColour : LAYINGS.rescaled, across / leadingAcross, up / leadingUp];
}

/** Whether it has both tiled and stretched pictures. */
export function needsOtherUvs(material: Material, leading: Texture | undefined): boolean {
  return FINISH_CHANNELS.some((channel) =>
    layingOf(material, channel, leading)[0] === LAYINGS.otherUvs
  );
}

/** `pictures` are the atlas's numbers for the `FINISH_CHANNELS`. */
export function finishTexels(
  material: Material,
  leading: Texture | undefined,
  pictures: readonly number[],
): number[] {
  const hasFinish = pictures.some((picture) => picture !== NO_PICTURE);
  return [
    [Number(hasFinish), material.occlusion?.value ?? 0, 0, 0],
    ...FINISH_CHANNELS.map((channel, order) => [
      pictures[order]!,
      ...layingOf(material, channel, leading),
    ]),
    material.wear ? wearTexel(material.wear) : [0, 0, 0, 0],
  ].flat();
}

import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { checkShader } from "./check_shader.ts";
import type { Colour } from "../schema/declare.ts";
import type { Element } from "../schema/schema.ts";
import {
  type Material,
  type MaterialChannel,
  PLAIN_MATERIAL,
  type Texture,
  type Wear,
} from "../world/material.ts";

const WHITE: Colour = [1, 1, 1];

export function colourOf(
  { r, g, b, hex }: Pick<Element<"ink">, "r" | "g" | "b" | "hex">,
  otherwise: Colour = WHITE,
): Colour {
  if (hex) return hex;
  return r === undefined && g === undefined && b === undefined
    ? otherwise
    : [r ?? 0, g ?? 0, b ?? 0];
}

function textureOf(texture: Element<"texture"> | undefined): Texture | undefined {
  if (!texture) return undefined;
  const widthM = texture.tile ?? texture.tileHeight;
  const tileM = widthM === undefined ? undefined : [widthM, texture.tileHeight ?? widthM] as const;
  return { kind: "file", file: texture.src.file, tileM };
}

function colourChannel(
  written: Element<"diffuse" | "specular" | "emissive">,
): MaterialChannel<Colour> {
  return { value: colourOf(written), texture: textureOf(written.texture) };
}

function numberChannel(
  written:
    | { readonly value: number | undefined; readonly texture: Element<"texture"> | undefined }
    | undefined,
): MaterialChannel<number> | undefined {
  if (written?.value === undefined && !written?.texture) return undefined;
  return { value: written.value ?? 1, texture: textureOf(written.texture) };
}

function wearOf(written: Element<"wear">): Wear {
  const { amount, blend, roughness, metalness, projected } = written;
  const texture = textureOf(written.texture)!;
  return { texture, amount, blend, roughness, metalness, isProjected: projected };
}

export function materialOf(written: Element<"material">, problems: Problems): Material {
  const { diffuse, specular, emissive } = written;
  return {
    diffuse: diffuse ? colourChannel(diffuse) : PLAIN_MATERIAL.diffuse,
    specular: specular && colourChannel(specular),
    emissive: emissive &&
      {
        ...colourChannel(emissive),
        strength: emissive.strength,
        isNightly: emissive.night,
        isForDark: emissive.dark,
      },
    shader: written.shader && checkShader(written.shader, problems),
    roughness: numberChannel(written.roughness) ?? PLAIN_MATERIAL.roughness,
    metalness: numberChannel(written.metalness) ?? PLAIN_MATERIAL.metalness,
    transparency: numberChannel(written.transparency) ?? PLAIN_MATERIAL.transparency,
    ior: written.ior?.value,
    normal: numberChannel(written.normal),
    height: numberChannel(written.height),
    occlusion: numberChannel(written.occlusion),
    wear: written.wear && wearOf(written.wear),
    twoSided: written.twoSided,
    isPainted: written.painted,
    isAdditive: written.additive,
    fade: written.fade && { halfM: written.fade.distance, power: written.fade.power },
    friction: written.friction?.value ?? PLAIN_MATERIAL.friction,
    restitution: written.restitution?.value ?? PLAIN_MATERIAL.restitution,
    carryMps: written.carry?.value,
  };
}

/** The same material in another colour. Its textures stay. */
export function repainted(
  material: Element<"material"> | undefined,
  repaint: Element<"repaint"> | undefined,
): Element<"material"> | undefined {
  const hex = repaint?.hex ?? material?.tint;
  if (!material || !hex) return material;
  const unset = { r: undefined, g: undefined, b: undefined, texture: undefined };
  const diffuse = material.diffuse ??
    { ...locationOf(repaint ?? material), ...unset, element: "diffuse" };
  return { ...material, tint: undefined, diffuse: { ...diffuse, hex } };
}

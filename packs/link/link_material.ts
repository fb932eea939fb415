import type { Colour } from "../schema/declare.ts";
import type { Element } from "../schema/schema.ts";
import { type Channel, type Material, PLAIN_MATERIAL, type Texture } from "../world/material.ts";

const WHITE: Colour = [1, 1, 1];

export function colourOf({ r, g, b, hex }: Pick<Element<"ink">, "r" | "g" | "b" | "hex">): Colour {
  if (hex) return hex;
  return r === undefined && g === undefined && b === undefined ? WHITE : [r ?? 0, g ?? 0, b ?? 0];
}

function textureOf(texture: Element<"texture"> | undefined): Texture | undefined {
  if (!texture) return undefined;
  const widthM = texture.tile ?? texture.tileHeight;
  const tileM = widthM === undefined ? undefined : [widthM, texture.tileHeight ?? widthM] as const;
  return { kind: "file", file: texture.src.file, tileM };
}

function colourChannel(written: Element<"diffuse" | "specular" | "emissive">): Channel<Colour> {
  return { value: colourOf(written), texture: textureOf(written.texture) };
}

function numberChannel(
  written:
    | { readonly value: number | undefined; readonly texture: Element<"texture"> | undefined }
    | undefined,
): Channel<number> | undefined {
  if (written?.value === undefined && !written?.texture) return undefined;
  return { value: written.value ?? 1, texture: textureOf(written.texture) };
}

export function materialOf(written: Element<"material">): Material {
  const { diffuse, specular, emissive } = written;
  return {
    diffuse: diffuse ? colourChannel(diffuse) : PLAIN_MATERIAL.diffuse,
    specular: specular && colourChannel(specular),
    emissive: emissive && { ...colourChannel(emissive), strength: emissive.strength },
    roughness: numberChannel(written.roughness) ?? PLAIN_MATERIAL.roughness,
    metalness: numberChannel(written.metalness) ?? PLAIN_MATERIAL.metalness,
    transparency: numberChannel(written.transparency) ?? PLAIN_MATERIAL.transparency,
    ior: written.ior?.value,
    normal: numberChannel(written.normal),
    height: numberChannel(written.height),
    twoSided: written.twoSided,
    friction: written.friction?.value ?? PLAIN_MATERIAL.friction,
    restitution: written.restitution?.value ?? PLAIN_MATERIAL.restitution,
  };
}

export function signMaterial(
  { text, align, weight, glow, size, ink, board }: Element<"sign">,
): Material {
  const lettering = {
    text: text.replace(/\s*\n\s*/g, "\n"),
    align,
    weight,
    ink: ink ? colourOf(ink) : WHITE,
    board: board && colourOf(board),
    widthM: size.x,
    heightM: size.y,
  };
  const face: Channel<Colour> = { value: WHITE, texture: { kind: "lettering", lettering } };
  return {
    ...PLAIN_MATERIAL,
    diffuse: face,
    emissive: glow > 0 ? { ...face, strength: glow } : undefined,
  };
}

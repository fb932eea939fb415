import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { checkedCode, checkShader } from "./check_shader.ts";
import { checkedExpression } from "./checked_expression.ts";
import { linkParameters } from "./link_parameters.ts";
import { msg } from "../messages/mod.ts";
import type { Colour } from "../schema/declare.ts";
import type { Element, Written } from "../schema/schema.ts";
import {
  type Material,
  type MaterialChannel,
  type MaterialPass,
  PLAIN_MATERIAL,
  type Texture,
  type VideoPlayback,
  type Wear,
} from "../world/material.ts";
import { windowsOf } from "./link_windows.ts";

const WHITE: Colour = [1, 1, 1];
/** What the GLSL of a pass is given. */
const PASS_NAMES = ["position", "colour", "normal", "view", "light", "uv", "world", "time"];

export function colourOf(
  { r, g, b, hex }: Pick<Element<"ink">, "r" | "g" | "b" | "hex">,
  otherwise: Colour = WHITE,
): Colour {
  if (hex) return hex;
  return r === undefined && g === undefined && b === undefined
    ? otherwise
    : [r ?? 0, g ?? 0, b ?? 0];
}

function playbackOf(
  { src, playback }: Element<"texture">,
  problems: Problems,
): VideoPlayback | undefined {
  if (!playback || playback.broken) return undefined;
  if (!/\.webm$/i.test(src.written)) {
    return void problems.warn(playback, msg("Only a WebM video can play, so this is ignored"));
  }
  const checked = (name: "when" | "time" | "volume"): string | undefined =>
    playback[name] && checkedExpression(playback[name], playback, name, problems);
  return {
    when: checked("when"),
    time: checked("time"),
    loops: playback.loop,
    volume: checked("volume"),
  };
}

function textureOf(
  texture: Element<"texture"> | undefined,
  problems: Problems,
): Texture | undefined {
  if (!texture) return undefined;
  const widthM = texture.tile ?? texture.tileHeight;
  const tileM = widthM === undefined ? undefined : [widthM, texture.tileHeight ?? widthM] as const;
  return { kind: "file", file: texture.src.file, tileM, playback: playbackOf(texture, problems) };
}

function colourChannel(
  written: Element<"diffuse" | "specular" | "emissive">,
  problems: Problems,
): MaterialChannel<Colour> {
  return { value: colourOf(written), texture: textureOf(written.texture, problems) };
}

function numberChannel(
  written:
    | { readonly value: number | undefined; readonly texture: Element<"texture"> | undefined }
    | undefined,
  problems: Problems,
): MaterialChannel<number> | undefined {
  if (written?.value === undefined && !written?.texture) return undefined;
  return { value: written.value ?? 1, texture: textureOf(written.texture, problems) };
}

function wearOf(written: Element<"wear">, problems: Problems): Wear {
  const { amount, blend, roughness, metalness, projected } = written;
  const texture = textureOf(written.texture, problems)!;
  return { texture, amount, blend, roughness, metalness, isProjected: projected };
}

/** Nothing if any of its GLSL cannot be allowed. */
function passOf(written: Element<"materialPass">, problems: Problems): MaterialPass | undefined {
  if (written.broken) return undefined;
  const { blend, side } = written;
  const vertex = checkedCode(written.vertex, problems);
  const colour = checkedCode(written.colour, problems);
  const when = written.when && checkedExpression(written.when, written, "when", problems);
  const parameters = linkParameters(written.parameters, PASS_NAMES, problems);
  const texture = textureOf(written.texture, problems);
  const isCut = (written.vertex?.value && !vertex) || (written.colour?.value && !colour);
  if (isCut || !parameters) return undefined;
  return {
    blend,
    side,
    when,
    parameters,
    texture,
    vertex,
    colour,
    file: locationOf(written).source,
  };
}

export function materialOf(written: Element<"material">, problems: Problems): Material {
  const { diffuse, specular, emissive } = written;
  const passes = written.passes.flatMap((pass) => passOf(pass, problems) ?? []);
  return {
    diffuse: diffuse ? colourChannel(diffuse, problems) : PLAIN_MATERIAL.diffuse,
    specular: specular && colourChannel(specular, problems),
    emissive: emissive &&
      {
        ...colourChannel(emissive, problems),
        strength: emissive.strength,
        isNightly: emissive.night,
        isForDark: emissive.dark,
      },
    shader: written.shader && checkShader(written.shader, problems),
    passes: passes.length > 0 ? passes : undefined,
    roughness: numberChannel(written.roughness, problems) ?? PLAIN_MATERIAL.roughness,
    metalness: numberChannel(written.metalness, problems) ?? PLAIN_MATERIAL.metalness,
    transparency: numberChannel(written.transparency, problems) ?? PLAIN_MATERIAL.transparency,
    ior: written.ior?.value,
    normal: numberChannel(written.normal, problems),
    height: numberChannel(written.height, problems),
    occlusion: numberChannel(written.occlusion, problems),
    wear: written.wear && wearOf(written.wear, problems),
    windows: written.windows && windowsOf(written.windows, problems),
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

/** What a material keeps of the one that it uses: another picture has its windows elsewhere. */
export function baseFor(
  { diffuse }: Written<"material">,
  base: Element<"material"> | undefined,
): Element<"material"> | undefined {
  const file = diffuse?.texture?.src.file;
  const isRedrawn = file !== undefined && file !== base?.diffuse?.texture?.src.file;
  return base && isRedrawn ? { ...base, windows: undefined } : base;
}

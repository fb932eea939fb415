import type { Media } from "../../media/media.ts";
import type { ByteColour, Coverage } from "../../media/pictures/raster.ts";
import { cutFaces } from "./cut_faces.ts";
import { GlbWriter } from "./glb_writer.ts";
import type { Finish, ObjectFace, StillObject } from "../still/still_object.ts";

/** What is blended hides nothing behind it, so the solid parts of a mixed picture are also drawn as a cut-out. */
const ALPHA_MODES: Readonly<Record<Coverage, readonly object[]>> = {
  opaque: [{}],
  cutout: [{ alphaMode: "MASK" }],
  blended: [{ alphaMode: "BLEND" }],
  mixed: [{ alphaMode: "MASK", alphaCutoff: 0.95 }, { alphaMode: "BLEND" }],
};
/** Coordinates are often typed a hair beyond the edge that they mean. */
const EDGE_TOLERANCE = 0.002;

function linear(colour: ByteColour): number[] {
  return colour.map((byte) => {
    const part = byte / 255;
    return Number((part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4).toFixed(5));
  });
}

function repeatsOf(faces: readonly ObjectFace[]): boolean[] {
  return [0, 1].map((axis) =>
    faces.some(({ corners }) =>
      corners.some(({ vertex }) => Math.abs(vertex.uv[axis]! - 0.5) > 0.5 + EDGE_TOLERANCE)
    )
  );
}

/** glTF materials. What glTF has no word for is in their `extras`. */
function materialsOf(faces: readonly ObjectFace[], writer: GlbWriter, media: Media): object[] {
  const { finish, isTwoSided } = faces[0]!;
  const { colour, alpha, emissive, colourKey, isSignalGlow, isAdditive, fade } = finish;
  const repeats = finish.repeats ?? repeatsOf(faces);
  const [day, night] = [finish.dayPicture, finish.nightPicture].map((path) =>
    path === undefined ? undefined : media.picture(path, { colourKey, isSignalGlow })
  );
  // Meshes and pictures are in folders side by side.
  const [dayTexture, nightTexture] = [day, night].map((picture) =>
    picture && writer.texture(picture.src.replace(/^[^/]+/, ".."), repeats)
  );
  const isLit = emissive?.some((part) => part > 0) ?? false;
  const glow = isLit ? emissive : nightTexture && colour;
  const isBlended = alpha < 255 || isAdditive || fade;
  const material = {
    pbrMetallicRoughness: {
      baseColorFactor: [...linear(colour), alpha / 255],
      baseColorTexture: dayTexture,
      metallicFactor: 0,
    },
    emissiveFactor: glow && linear(glow),
    emissiveTexture: glow && (nightTexture ?? dayTexture),
    doubleSided: isTwoSided,
    extras: {
      painted: true,
      dark: nightTexture && !(isLit && night === day) ? true : undefined,
      additive: isAdditive,
      fade: fade && { distance: fade.halfM, power: fade.power },
    },
  };
  const modes = ALPHA_MODES[isBlended ? "blended" : day?.coverage ?? "opaque"];
  return modes.map((mode) => ({ ...material, ...mode }));
}

/** Nothing if there is nothing to see. */
export function stillGlb({ faces }: StillObject, media: Media): Uint8Array | undefined {
  const keys = new Map<Finish, string>();
  const alike = Map.groupBy(faces.filter(({ finish }) => finish.alpha > 0), (face) => {
    if (!keys.has(face.finish)) keys.set(face.finish, JSON.stringify(face.finish));
    return `${face.isTwoSided} ${keys.get(face.finish)}`;
  });
  const writer = new GlbWriter();
  for (const group of alike.values()) {
    const cut = cutFaces(group);
    if (cut.indices.length > 0) writer.add(cut, materialsOf(group, writer, media));
  }
  return writer.isEmpty ? undefined : writer.bytes();
}

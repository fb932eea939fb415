/**
 * The *light atlas* holds, behind one sampler, the reflection probes, the windows of vehicles, and
 * the pictures that lamps project. Each kind has rows of slots of one size.
 */
export const LIGHT_ATLAS_PX = 1024;

export interface AtlasShelf {
  readonly bottomPx: number;
  readonly widthPx: number;
  readonly heightPx: number;
  readonly slots: number;
}

export const PROBE_SHELF: AtlasShelf = { bottomPx: 0, widthPx: 512, heightPx: 256, slots: 2 };
export const WINDOW_SHELF: AtlasShelf = { bottomPx: 256, widthPx: 256, heightPx: 32, slots: 32 };
export const PICTURE_SHELF: AtlasShelf = { bottomPx: 512, widthPx: 256, heightPx: 256, slots: 8 };

/** The left and bottom of a slot. */
export function slotCornerPx(
  { bottomPx, widthPx, heightPx }: AtlasShelf,
  slot: number,
): [number, number] {
  const across = LIGHT_ATLAS_PX / widthPx;
  return [(slot % across) * widthPx, bottomPx + Math.floor(slot / across) * heightPx];
}

function shelfGlsl({ bottomPx, widthPx, heightPx }: AtlasShelf): string {
  return `ivec3(${widthPx}, ${heightPx}, ${bottomPx})`;
}

export const LIGHT_ATLAS_GLSL: string = /* glsl */ `
uniform highp sampler2D lightAtlas;

const ivec3 PROBE_SHELF = ${shelfGlsl(PROBE_SHELF)};
const ivec3 WINDOW_SHELF = ${shelfGlsl(WINDOW_SHELF)};
const ivec3 PICTURE_SHELF = ${shelfGlsl(PICTURE_SHELF)};

// The middle of a slot's first texel is at 0.
vec3 slotTexel(ivec3 shelf, int slot, vec2 texel) {
  int across = ${LIGHT_ATLAS_PX} / shelf.x;
  vec2 corner = vec2(slot % across * shelf.x, shelf.z + slot / across * shelf.y);
  return textureLod(lightAtlas, (corner + texel + 0.5) / ${LIGHT_ATLAS_PX}.0, 0.0).rgb;
}

vec3 slotPicture(ivec3 shelf, int slot, vec2 uv) {
  return slotTexel(shelf, slot, clamp(uv, 0.0, 1.0) * vec2(shelf.xy - 1));
}
`;

/**
 * Windows in a wall's material. The eye's ray is followed into the recess, and through the glass into
 * a room, so that each has depth from any side and at any distance, for no triangles.
 */
import { FINISH_TEXELS, FIRST_FINISH_TEXEL } from "./finish_glsl.ts";

/** Where the windows start in a row of the table, and how long they are: see `windowTexels`. */
export const FIRST_WINDOW_TEXEL = FIRST_FINISH_TEXEL + FINISH_TEXELS;
export const WINDOW_TEXELS = 4;
export const ROOMS = { homes: 0, offices: 1, shops: 2 } as const;

/** Its row, or -1 if it has no windows. */
const VARYING = "flat varying float vWindowRow;";

export const WINDOWS_VERTEX_GLSL: string = /* glsl */ `
${VARYING}
void passWindows() {
  vWindowRow = fromRow(${FIRST_WINDOW_TEXEL}).x > 0.0 ? vertexInfo.x : -1.0;
}
`;

const ROOM_GLSL = /* glsl */ `
const float ROOM_DEPTH_M = 4.0;
const vec3 WARM_LAMP = vec3(1.0, 0.56, 0.22);
const vec3 COOL_LAMP = vec3(0.86, 0.93, 0.9);

// Four numbers from 0 up to 1, always the same for the same cell.
vec4 chancesAt(vec2 cell) {
  uvec2 whole = uvec2(ivec2(cell) + 65536);
  uint bits = (whole.x * 0x85ebca6bu) ^ (whole.y * 0xc2b2ae35u);
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
  return vec4((uvec4(bits ^ (bits >> 16)) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 256.0;
}

// The colour of what a ray meets in a room. It starts from the glass, measured from the room's middle.
vec3 roomSeen(vec2 start, vec2 slope, vec2 halfM, vec2 room, float kind) {
  vec2 ways = step(0.0, slope) * 2.0 - 1.0;
  vec2 toSides = max(halfM - ways * start, 0.0) / (abs(slope) + 1e-4);
  float inM = min(min(toSides.x, toSides.y), ROOM_DEPTH_M);
  vec2 met = start + slope * inM;
  if (inM == toSides.y) {
    if (slope.y < 0.0) return vec3(0.42, 0.33, 0.26) * (1.0 - 0.12 * inM);
    float fromLampM = kind == ${ROOMS.homes}.0 ? length(vec2(met.x, inM - 1.6)) : 2.0 * abs(fract(inM / 1.3) - 0.5);
    return vec3(0.7 + 2.0 * (1.0 - smoothstep(0.15, 0.4, fromLampM)));
  }

  // Furniture and pictures, or shelves of goods, stand along the walls.
  bool isBack = inM == ROOM_DEPTH_M;
  bool isShop = kind == ${ROOMS.shops}.0;
  vec2 onWall = vec2(isBack ? met.x : inM + 7.0, met.y + halfM.y);
  vec2 cells = onWall * (isShop ? vec2(4.5, 2.4) : vec2(1.1, 0.0));
  vec4 thing = chancesAt(floor(cells) + room * 17.0);
  vec3 wall = mix(vec3(0.8), chancesAt(room + 311.0).rgb, 0.25) * (0.55 + 0.16 * onWall.y);
  bool isThing = isShop
    ? onWall.y < 2.25 && fract(cells.y) < 0.35 + 0.5 * thing.a
    : onWall.y < 2.1 * thing.a * thing.a + 0.4 || (thing.b > 0.6 && abs(onWall.y - 1.7) < 0.25);
  vec3 colour = isShop ? mix(0.5 * thing.rgb * thing.rgb, thing.r * chancesAt(room + 7.0).rgb, 0.55) * (0.3 + 0.7 * step(0.15, fract(cells.x))) : 0.1 + 0.25 * thing.rrr * vec3(1.0, 0.8, thing.g);
  return (isThing ? colour : wall) * (isBack ? 1.0 : 0.75);
}
`;

export const WINDOWS_FRAGMENT_GLSL: string = /* glsl */ `
${VARYING}${ROOM_GLSL}
const float FRAME_M = 0.06;

vec4 fromWindows(int texel) {
  return tableTexel(int(vWindowRow), ${FIRST_WINDOW_TEXEL} + texel);
}

// How much of a pixel, blurM across, lies within halfM of the middle.
vec2 within(vec2 at, vec2 halfM, vec2 blurM) {
  return clamp((min(at + 0.5 * blurM, halfM) - max(at - 0.5 * blurM, -halfM)) / blurM, 0.0, 1.0);
}

// How far a line moves across a wall, and up it, for each metre that it goes in.
vec2 slopeInto(vec3 way, vec3 face) {
  return vec2(way.x * face.z - way.z * face.x, way.y) / max(-dot(way, face), 0.03);
}

void applyWindows(inout Surface surface) {
  vec3 face = surface.face;
  if (vWindowRow < 0.0 || abs(face.y) > 0.3) return;
  vec4 grid = fromWindows(0);
  vec4 opening = fromWindows(1);
  vec4 glazing = fromWindows(2);
  vec4 frame = fromWindows(3);
  float kind = glazing.w;
  if (kind != ${ROOMS.shops}.0) surface.glow = vec3(0);
  // A wall whose texture does not run across it is blank.
  if (abs(uvRight.x) + abs(uvUp.x) < 1e-6) return;

  vec2 cells = vUv * grid.xy;
  vec2 room = floor(cells);
  vec2 cellM = grid.zw;
  vec2 halfM = 0.5 * opening.xy;
  vec2 blurM = max(abs(uvRight), abs(uvUp)) * grid.xy * cellM + 1e-3;
  vec2 middle = vec2(0.5 * cellM.x, opening.z + halfM.y);
  vec2 at = (cells - room) * cellM - middle;
  // Where a pixel spans a whole bay or floor, all windows are their average.
  vec2 distant = smoothstep(0.35, 0.9, blurM / cellM);
  vec2 opened = mix(within(at, halfM, blurM), opening.xy / cellM, distant);
  float open = opened.x * opened.y;
  if (open <= 0.0) return;
  float fine = 1.0 - smoothstep(0.15, 0.6, max(blurM.x, blurM.y));

  vec2 slope = slopeInto(normalize(vPoint - cameraPosition), face);
  vec2 onGlass = at + clamp(slope * opening.w, -opening.xy, opening.xy);
  vec2 reached = mix(min(within(onGlass, halfM, blurM) / (opened + 1e-3), 1.0), vec2(1), distant);
  float back = open * reached.x * reached.y;
  vec3 right = vec3(face.z, 0.0, -face.x);
  vec3 reveal = reached.x < reached.y ? -sign(slope.x) * right : vec3(0.0, -sign(slope.y), 0.0);

  float paneM = opening.x / glazing.x;
  float pane = (onGlass.x + halfM.x) / paneM;
  vec2 toBars = vec2((pane - floor(pane + 0.5)) * paneM, onGlass.y - halfM.y * (2.0 * glazing.y - 1.0));
  vec2 bars = within(toBars, vec2(0.5 * FRAME_M), blurM);
  vec2 inner = within(onGlass, halfM - FRAME_M, blurM) * (1.0 - bars);
  float glass = back * mix(0.88, inner.x * inner.y, fine);

  // Offices light up by the suite. Some parts of a building are busier, and the luckiest rooms come on first.
  vec4 chances = chancesAt(room);
  vec4 suite = kind == ${ROOMS.offices}.0 ? chancesAt(vec2(floor(room.x / 3.0 + 0.4 * room.y), room.y) + 97.0) : chances;
  float share = night * glazing.z * (0.35 + 1.3 * chancesAt(floor(room / vec2(24, 32)) + 53.0).x);
  float lit = smoothstep(0.0, 0.01, share - suite.x) * (0.3 + 0.9 * suite.y * suite.y);
  if (kind == ${ROOMS.shops}.0) lit = step(chances.x, glazing.z) * (0.14 + 0.42 * night);
  float blurred = max(distant.x, distant.y);
  lit = mix(lit, 0.5 * share, 0.55 * blurred);
  float coolness = suite.z * suite.z;
  vec3 lamp = lit * mix(WARM_LAMP, COOL_LAMP, kind == ${ROOMS.homes}.0 ? coolness * coolness : 0.12 + 0.7 * coolness);
  vec2 fromMiddle = onGlass + middle - 0.5 * cellM;
  vec3 seen = mix(vec3(0.6), roomSeen(fromMiddle, slope, 0.5 * cellM, room, kind), fine);

  // Curtains hang at the sides, or a blind from the top.
  vec2 clear = chances.w < 0.55 && kind == ${ROOMS.homes}.0
    ? within(onGlass, halfM * vec2(0.25 + 1.2 * chances.w, 2.0), blurM)
    : within(onGlass + vec2(0.0, opening.y * max(1.6 * chances.w - 1.0, 0.0)), halfM * vec2(2.0, 1.0), blurM);
  float drawn = kind == ${ROOMS.shops}.0 ? 0.0 : mix(1.0 - clear.x * clear.y, 0.2, blurred);
  vec3 cloth = mix(vec3(0.75, 0.7, 0.6), chances.yzx, kind == ${ROOMS.homes}.0 ? 0.25 * chances.z : 0.0);
  cloth *= 1.0 - 0.2 * fine * abs(sin(onGlass.x * 24.0)) * step(chances.w, 0.55);

  // The wall shades what is set back from it.
  vec2 sunlit = within(onGlass - opening.w * slopeInto(-sunDirection, face), halfM, blurM + 0.03);
  float shaded = 1.0 - 0.5 * fine * (1.0 - sunlit.x * sunlit.y) * smoothstep(0.0, 0.3, dot(face, sunDirection) * sunLight.g);
  vec3 albedo = mix(0.6 * vColour.rgb, shaded * frame.rgb, back / open);
  surface.albedo = mix(mix(surface.albedo, albedo, open), cloth * (0.45 * drawn * shaded * (1.0 - frame.a)), glass);
  surface.glow = surface.glow * (1.0 - open) + (open - back) * 0.15 * lamp +
    glass * (1.0 - frame.a) * mix(seen * (lamp + 0.09 * skyLight), 0.8 * cloth * lamp, drawn);

  // No two panes are quite in line.
  vec2 warp = (chancesAt(room + 31.0 * floor(pane) * step(0.5, fine)).xy - 0.5) * 0.05 * (1.0 - blurred);
  surface.normal = normalize(
    surface.normal * (1.0 - open) + reveal * (open - back) + face * (back + 0.01) +
    glass * (right * warp.x + vec3(0.0, warp.y + 0.06, 0.0)));
  surface.roughness = mix(surface.roughness, 0.06, glass);
  surface.metalness *= 1.0 - open;
  surface.reflectance = mix(surface.reflectance, frame.a * mix(vec3(1), vColour.rgb, min(1.0, 2.0 * frame.a)), glass);
}
`;

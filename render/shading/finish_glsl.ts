/**
 * A surface's finish is its pictures of roughness, metalness, occlusion and wear. Each may be laid in
 * a way of its own, whatever its colour does.
 */

/** The coordinates by which a picture of the finish is laid. */
export const LAYINGS = { asColour: 0, rescaled: 1, otherUvs: 2, projected: 3 } as const;

/** Where the finish starts in a row of the table, and how long it is: see `finishTexels`. */
export const FIRST_FINISH_TEXEL = 6;
export const FINISH_TEXELS = 6;

/** `wear` is its amount; the grey that changes nothing, or 0 to paint it over; and its roughness and metalness or else -1. */
export const WEAR_GLSL: string = /* glsl */ `
void applyWear(vec3 colour, float alpha, vec4 wear, inout vec3 albedo, inout float roughness, inout float metalness) {
  float cover = alpha * wear.x;
  if (wear.y > 0.0) {
    vec3 factor = colour / wear.y;
    albedo = min(albedo * mix(vec3(1), factor, cover), 1.0);
    cover *= max(1.0 - factor.g, 0.0);
  } else {
    albedo = mix(albedo, colour, cover);
  }
  if (wear.z >= 0.0) roughness = mix(roughness, wear.z, cover);
  if (wear.w >= 0.0) metalness = mix(metalness, wear.w, cover);
}

// Looks along the axis that a face is most square to. Up is up on every wall.
vec2 projectAlong(vec3 facing, vec3 place) {
  vec3 shares = abs(facing);
  if (shares.y > max(shares.x, shares.z)) return place.xz;
  return shares.x > shares.z ? place.zy : place.xy;
}
`;

const VARYINGS = /* glsl */ `
varying vec2 vOtherUv;
varying vec3 vPlace;
// Its row, or -1 if it has no finish; and 1 if vPlace is measured from the eye.
flat varying vec2 vFinish;
`;

export const FINISH_VERTEX_GLSL: string = /* glsl */ `
${VARYINGS}
attribute vec2 uv1;

// What may move carries its wear with it.
void passFinish(vec3 point, bool isFixed) {
  vOtherUv = uv1;
  vPlace = isFixed ? point : position;
  vFinish = vec2(fromRow(${FIRST_FINISH_TEXEL}).x > 0.0 ? vertexInfo.x : -1.0, float(isFixed));
}
`;

/** It follows the atlas, `Surface`, and `uvRight` and `uvUp`. */
export const FINISH_FRAGMENT_GLSL: string = /* glsl */ `
${VARYINGS}${WEAR_GLSL}

// A pair of coordinates, and how they change from one pixel to the next.
struct Laying {
  vec2 uv, right, up;
};

vec4 fromFinish(int texel) {
  return tableTexel(int(vFinish.x), ${FIRST_FINISH_TEXEL} + texel);
}

// The picture is its number, one of LAYINGS, and its scale.
vec4 finishAt(vec4 picture, Laying own, Laying other) {
  if (picture.y >= ${LAYINGS.otherUvs}.0) own = other;
  vec2 uv = own.uv * picture.zw;
  if (picture.y != ${LAYINGS.asColour}.0) uv = fract(uv);
  return pictureAt(regionOf(picture.x), uv, own.right * picture.zw, own.up * picture.zw);
}

void applyFinish(inout Surface surface, vec2 uv) {
  Laying own = Laying(uv, uvRight, uvUp);
  Laying other = Laying(vOtherUv, dFdx(vOtherUv), dFdy(vOtherUv));
  vec3 placeRight = dFdx(vPlace);
  vec3 placeUp = dFdy(vPlace);
  if (vFinish.x < 0.0) return;

  vec4 roughness = fromFinish(1);
  vec4 metalness = fromFinish(2);
  vec4 occlusion = fromFinish(3);
  vec4 texel = finishAt(roughness, own, other);
  surface.roughness *= texel.g;
  if (metalness != roughness) texel = finishAt(metalness, own, other);
  surface.metalness *= texel.b;
  if (occlusion != metalness) texel = finishAt(occlusion, own, other);
  surface.occlusion = 1.0 - (1.0 - surface.occlusion) * mix(1.0, texel.r, fromFinish(0).y);

  vec4 wear = fromFinish(4);
  if (wear.x < 0.0) return;
  if (wear.y == ${LAYINGS.projected}.0) {
    vec3 facing = vFinish.y > 0.0 ? surface.face : cross(placeRight, placeUp);
    other = Laying(
      projectAlong(facing, vPlace + vFinish.y * worldEye),
      projectAlong(facing, placeRight), projectAlong(facing, placeUp));
  }
  texel = finishAt(wear, own, other);
  applyWear(
    fromSrgb(texel.rgb / max(texel.a, 0.004)), texel.a, fromFinish(5),
    surface.albedo, surface.roughness, surface.metalness);
}
`;

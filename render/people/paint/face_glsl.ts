import { EYE_ASIDE_MM, EYE_HALF_MM, MOUTH_MM, SLIT_HALF_MM } from "../body/head.ts";

/**
 * Paints a head, in millimetres. Its colours are skin, hair and iris; its traits are beard, age,
 * make-up and baldness. The pattern's last number is the height above the hairline, or a lid's edge.
 */
export const FACE_GLSL: string = /* glsl */ `
const vec3 BLUSH = vec3(1.02, 0.76, 0.74);
const vec3 LASHES = vec3(0.014, 0.01, 0.009);
const float IRIS_MM = 7.0;
const float EYEBALL_MM = 13.0;

vec3 complexion(vec2 place) {
  float flush = 0.5 * blot(place, vec2(44, -32), vec2(22, 19)) + 0.4 * blot(place, vec2(0, -36), vec2(15, 12));
  float socket = 0.5 * blot(place, vec2(19, 2), vec2(10, 11)) +
    (0.3 + 0.35 * vTraits.z) * blot(place, vec2(34, 7), vec2(18, 7)) +
    (0.15 + 0.35 * vTraits.y) * blot(place, vec2(30, -10), vec2(15, 5));
  return vColour * mix(vec3(1), BLUSH, flush) * mix(vec3(1), vec3(0.56, 0.47, 0.48), socket);
}

void paintEye(inout Paint paint, vec2 place, float side) {
  vec2 fromMiddle = place - vec2(${EYE_ASIDE_MM}, 0);
  float along = fromMiddle.x / ${EYE_HALF_MM}.0;
  float fullness = 1.0 - along * along;
  float upper = 6.6 * fullness * (1.0 - 0.15 * along) + 0.9 * along - 0.6;
  float lower = -4.7 * fullness * (1.0 + 0.2 * along) + 0.9 * along - 0.6;
  float opening = within(max(fromMiddle.y - upper, lower - fromMiddle.y), 0.5);
  vec2 fromPupil = fromMiddle - vec2(-side * vGaze.x, vGaze.y) * EYEBALL_MM - vec2(-0.4, 1.0);
  float outward = length(fromPupil);
  vec3 iris = vThird * (0.35 + ramp(IRIS_MM, IRIS_MM - 2.0, outward) * (0.85 - 0.1 * fromPupil.y));
  vec3 eye = mix(vec3(0.72, 0.68, 0.65), vec3(0.55, 0.36, 0.33), min(1.0, along * along));
  eye = mix(eye, iris, within(outward - IRIS_MM, 0.5));
  eye = mix(eye, vec3(0.004), within(outward - 2.9, 0.5));
  eye *= 1.0 - 0.55 * ramp(3.5, 0.0, upper - fromMiddle.y);
  eye += 1.1 * stroke(length(fromPupil - vec2(2.0 * side, 1.6)), 0.9);
  paint.albedo = mix(paint.albedo, eye, opening);
  paint.roughness = mix(paint.roughness, 0.3, opening);

  float span = ramp(1.2, 0.95, abs(along - 0.05));
  paint.albedo *= 1.0 - 0.4 * span * stroke(fromMiddle.y - lower + 0.3, 0.5);
  paint.albedo *= 1.0 - 0.3 * span * stroke(fromMiddle.y - upper - 5.0, 0.6);
  paint.albedo = mix(paint.albedo, LASHES, span * stroke(fromMiddle.y - upper - 0.4, 0.8 + 0.5 * vTraits.z));
}

void paintBrow(inout Paint paint, vec2 place) {
  float fine = step(0.01, vTraits.z);
  float fromPeak = place.x - 39.0;
  float middle = 19.0 + 2.0 * fine - fromPeak * fromPeak * (fromPeak > 0.0 ? 0.02 : 0.003 + 0.002 * fine);
  float halfWidth = mix(3.6, 2.4, fine) * ramp(62.0, 38.0, place.x);
  float hairs = 0.85 + 0.25 * resolved(2.0) * mottle(vec2(place.x - 1.5 * place.y, 0.3 * place.y));
  float brow = within(abs(place.y - middle) - halfWidth, 2.0) * ramp(8.0, 15.0, place.x) * ramp(58.0, 50.0, place.x);
  paint.albedo = mix(paint.albedo, min(0.6 * vSecond, 0.4 * vColour), min(1.0, brow * hairs));
}

void paintMouth(inout Paint paint, vec2 place) {
  float up = place.y - (${MOUTH_MM}.0);
  float along = place.x / 25.0;
  float fullness = (1.0 - along * along) * (0.85 + 0.25 * vTraits.z) * (1.15 - 0.35 * vTraits.y);
  float upper = 6.6 * fullness - 1.6 * blot(place, vec2(0, place.y), vec2(3.5, 1));
  float lips = within(max(up - upper, -8.6 * fullness - up), 1.6);
  vec3 tint = mix(vec3(0.8, 0.54, 0.54), vec3(0.72, 0.3, 0.34), vTraits.z * vTraits.z);
  paint.albedo = mix(paint.albedo, vColour * tint * (up > 0.0 ? 0.82 : 1.05), lips);
  paint.roughness = mix(paint.roughness, 0.42, lips);
  paint.albedo *= 1.0 - 0.22 * blot(place, vec2(0, -81), vec2(15, 3.5));
  float between = ramp(28.0, 22.0, place.x);
  paint.albedo *= 1.0 - 0.75 * between * stroke(up, 0.6);
  // The slit between the lips is stretched as the jaw drops, and shows the teeth.
  float slit = up / ${SLIT_HALF_MM};
  vec3 inside = mix(vec3(0.04, 0.008, 0.008), vec3(0.55, 0.52, 0.46), step(0.35, slit) * ramp(19.0, 10.0, place.x));
  if (abs(slit) < 0.98) paint.albedo = mix(paint.albedo, inside, between * ramp(0.05, 0.2, vSpeak));
}

void paintBeard(inout Paint paint, vec3 place, float grain) {
  float cheekLine = mix(-50.0, -10.0, ramp(48.0, 78.0, place.x)) - 10.0 * blot(place.xy, vec2(38, place.y), vec2(14, 1));
  float beard = ramp(5.0, -9.0 - 0.15 * place.x, place.y - cheekLine + 3.0 * grain) * ramp(-6.0, 22.0, place.z) * ramp(-138.0, -120.0, place.y);
  beard *= 1.0 - 0.7 * blot(place.xy, vec2(14, -80), vec2(10, 6));
  paint.albedo = mix(paint.albedo, vSecond * (0.85 + 0.35 * grain), min(0.94, beard * vTraits.x * (1.0 + 0.3 * grain)));
  paint.roughness += 0.3 * beard * vTraits.x;
}

Paint facePaint() {
  vec3 place = vec3(abs(vPattern.x), vPattern.yz);
  float grain = resolved(3.0) * mottle(vec2(place.x - place.z, 0.45 * place.y) * 0.7);
  Paint paint = plainPaint(vColour, 0.58);
  if (place.z > 20.0) paint.albedo = complexion(place.xy);
  paintBeard(paint, place, grain);
  if (place.z > 40.0) {
    float smileLine = place.x - 19.0 + 0.42 * (place.y + 40.0);
    float lines = stroke(smileLine, 1.6) * ramp(-36.0, -44.0, place.y) * ramp(-76.0, -58.0, place.y) +
      0.5 * stroke(mod(place.y + 0.002 * place.x * place.x, 10.0) - 5.0, 0.7) * blot(place.xy, vec2(0, 45), vec2(40, 13));
    paint.albedo *= 1.0 - (0.04 + 0.3 * vTraits.y * vTraits.y) * lines;
    float nostril = min(1.0, 1.3 * blot(place.xy, vec2(8.5, -45), vec2(4.4, 2.0)));
    paint.albedo *= mix(vec3(1), vec3(0.25, 0.15, 0.14), nostril + (1.0 - nostril) * 0.25 * blot(place.xy, vec2(0, -47), vec2(18, 4)));
    paintBrow(paint, place.xy);
    paintEye(paint, place.xy, sign(vPattern.x));
    paintMouth(paint, place.xy);
  }
  float crown = vTraits.w * ramp(22.0, 52.0, place.y + 0.25 * place.z);
  float hair = ramp(-7.0, 5.0, vPattern.w + 4.0 * grain) * (1.0 - crown) * (1.0 - 0.25 * vTraits.w);
  paint.albedo = mix(paint.albedo, vSecond * (0.75 + 0.2 * grain), hair);
  paint.roughness = mix(paint.roughness, 0.8, hair);
  return paint;
}

Paint lidPaint() {
  vec3 skin = complexion(vPattern.xy);
  skin *= 1.0 - 0.3 * stroke(vPattern.w - 3.6, 0.7);
  return plainPaint(mix(skin, LASHES, within(vPattern.w - 0.9 - 0.8 * vTraits.z, 0.6)), 0.6);
}

// Its traits are how curly it is, and how far to the right it is parted. The pattern's last number is the height above its ends.
Paint hairPaint() {
  float fromParting = abs(vPattern.x - vTraits.y);
  float strand = 80.0 * atan(vPattern.z + 10.0, fromParting + 22.0) + 2.5 * sin(0.05 * vPattern.y);
  strand += 300.0 * step(vPattern.x, vTraits.y);
  float along = 0.012 * (vPattern.y - fromParting);
  float locks = resolved(14.0) * mottle(vec2(0.13 * strand, along));
  float hairs = resolved(3.5) * mottle(vec2(0.6 * strand, 2.0 * along));
  float curls = resolved(12.0) * mottle(0.14 * (vPattern.xy + vec2(0.8, 0.7) * vPattern.z));
  float relief = mix(0.6 * locks + 0.45 * hairs, curls, vTraits.x);
  Paint paint = plainPaint(vColour * (0.9 + 0.5 * relief) * (1.0 - 0.3 * ramp(0.0, -90.0, vPattern.y)), mix(0.55, 0.85, vTraits.x));
  paint.heightM = 0.0011 * relief;
  paint.isCut = vPattern.w < resolved(10.0) * (4.0 - 3.0 * locks - 6.0 * hairs);
  return paint;
}
`;

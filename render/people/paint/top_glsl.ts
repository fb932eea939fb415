import { FIGURE_PARTS } from "../body/figure_parts.ts";

const CUTS_GLSL = FIGURE_PARTS.top.cuts.map((name, index) =>
  `const int ${name.toUpperCase()} = ${index};`
).join("\n");

/**
 * Paints coats, jackets and jumpers, in metres. Their colours are the cloth, the shirt and the tie;
 * their traits are the cut, the height of the hem, whether there is a tie, and the weave.
 */
export const TOP_GLSL: string = /* glsl */ `
${CUTS_GLSL}

Paint topCloth(int cut, vec2 place) {
  Paint paint = wovenPaint(vColour, place, cut == OVERCOAT || cut == JUMPER ? 0.16 : 0.07);
  if (cut == PUFFER) {
    float quilt = abs(sin(place.y * 39.0));
    paint = plainPaint(vColour * (0.62 + 0.45 * sqrt(quilt)), 0.46);
    paint.heightM = 0.009 * quilt * (2.0 - quilt) * resolved(0.06);
  }
  if (cut == JUMPER) {
    addRibs(paint, place.x, 0.012, 0.5);
    if (vTraits.w > 0.7) paint.albedo = mix(paint.albedo, vSecond, 0.8 * stroke(mod(place.y, 0.06) - 0.03, 0.007));
  }
  if (cut == JACKET && vTraits.w > 0.65) paint.roughness = 0.5;
  return paint;
}

// Shows the shirt where the signed distance is negative.
void paintShirt(inout Paint paint, vec2 place, float away) {
  vec3 shirt = vSecond;
  if (vTraits.z > 0.5) {
    float halfTie = place.y > 1.425 ? 0.008 + 0.3 * (place.y - 1.425) : min(0.03, 0.009 + 0.13 * (1.425 - place.y));
    shirt *= 1.0 - 0.5 * stroke(place.y - 1.455 + 0.9 * place.x, 0.002);
    shirt = mix(shirt, vThird * (1.0 + 0.25 * resolved(0.02) * sin(300.0 * (place.y + vPattern.x))), within(place.x - halfTie, 0.0));
  }
  float shown = within(away, 0.0);
  paint.albedo = mix(paint.albedo, shirt * (1.0 - 0.55 * ramp(-0.016, 0.0, away)), shown);
  paint.heightM = mix(paint.heightM, -0.003, raised(away));
}

void paintTailoredFront(inout Paint paint, vec2 place, bool isCoat) {
  float buttonedM = isCoat ? 1.24 : 1.12;
  float rise = (place.y - buttonedM) / (1.46 - buttonedM);
  float opening = place.x - 0.052 * rise;
  float lapel = max(opening - 0.062 * min(1.0, 1.4 * rise), place.y - 1.395 - 0.25 * place.x);
  addPatch(paint, lapel, 0.003);
  paintShirt(paint, place, opening);
  addSeam(paint, vPattern.x - 0.014, step(rise, 0.0));
  float row = clamp(floor((buttonedM - place.y) / 0.11 + 0.3), 0.0, isCoat ? 3.0 : 1.0);
  addButton(paint, vec2(vPattern.x + 0.004, place.y - buttonedM + 0.022 + 0.11 * row), 0.3 * vColour);
  addPatch(paint, boxAway(place, vec2(0.115, 0.965), vec2(0.046, 0.017)), 0.002);
}

void paintCasualFront(inout Paint paint, vec2 place, int cut) {
  if (cut == HOODIE) {
    addPatch(paint, max(abs(place.y - 1.015) - 0.075, place.x - 0.115 + 0.4 * max(0.0, place.y - 0.99)), 0.003);
    float cord = stroke(place.x - 0.028 - 0.004 * sin(30.0 * place.y), 0.003) * step(1.28, place.y);
    paint.albedo = mix(paint.albedo, vec3(0.6), cord);
    return;
  }
  if (cut == PARKA) addPatch(paint, boxAway(place, vec2(0.11, 0.9), vec2(0.055, 0.075)), 0.004);
  if (cut == PARKA) addSeam(paint, place.y - 0.935, within(abs(place.x - 0.11) - 0.055, 0.0));
  if (cut != PUFFER) addPatch(paint, boxAway(place, vec2(0.1, 1.29), vec2(0.038, 0.04)), 0.002);
  if (cut != PARKA) addSeam(paint, place.x - 0.125 + 0.25 * (place.y - 1.0), within(abs(place.y - 1.0) - 0.06, 0.0));
  float halfOpenM = cut == JACKET ? 0.034 + 0.02 * ramp(1.3, 1.45, place.y) : 0.0;
  addPatch(paint, place.x - halfOpenM - 0.018, 0.002);
  if (cut == JACKET) paintShirt(paint, place, place.x - halfOpenM);
  paint.albedo = mix(paint.albedo, vec3(0.2), 0.7 * stroke(place.x - halfOpenM, 0.0022));
}

Paint topPaint() {
  int cut = int(vTraits.x + 0.5);
  vec2 place = vec2(abs(vPattern.x), vPattern.y);
  vec2 around = vec2(vPattern.x + vPattern.z * sign(vPattern.x) * sign(vPattern.z) * ramp(0.05, 0.15, place.x), place.y);
  float aboveHemM = place.y - vTraits.y;
  bool isTailored = cut == OVERCOAT || cut == BLAZER;
  Paint paint = topCloth(cut, around);
  // Cloth is drawn from the armpits to the waist, and hangs in folds below it.
  addFolds(paint, vec2(9.0 * around.x, 30.0 * (place.y - 0.9 * place.x)), (isTailored ? 0.5 : 1.0) * blot(place, vec2(0.13, 1.08), vec2(0.16, 0.17)));
  addFolds(paint, vec2(26.0 * around.x, 2.5 * place.y), 0.35 + 0.8 * ramp(1.0, 0.7, place.y));
  addSeam(paint, vPattern.z, 0.7);
  if (cut == HOODIE || cut == JUMPER || cut == JACKET) {
    addRibs(paint, around.x, 0.009, step(aboveHemM, 0.05));
    addSeam(paint, aboveHemM - 0.05, 1.0);
  } else addSeam(paint, aboveHemM - 0.02, 0.4);
  if (vPattern.z > 0.0) addSeam(paint, isTailored ? place.x : place.y - 1.35, cut == JUMPER ? 0.0 : 0.7);
  else if (isTailored) paintTailoredFront(paint, place, cut == OVERCOAT);
  else if (cut != JUMPER) paintCasualFront(paint, place, cut);
  return paint;
}

// The pattern is out from the arm, down it, ahead of it, and from the armhole.
Paint sleevePaint() {
  int cut = int(vTraits.x + 0.5);
  float downM = vPattern.y;
  float aroundM = 0.05 * atan(vPattern.z, vPattern.x + 1e-6);
  Paint paint = topCloth(cut, vec2(aroundM, downM));
  float creased = 0.3 + 1.1 * ramp(0.13, 0.0, abs(downM - 0.3)) + 0.5 * ramp(0.4, 0.5, downM);
  addFolds(paint, vec2(14.0 * aroundM, 34.0 * (downM + 0.6 * vPattern.z)), creased);
  addSeam(paint, vPattern.w - 0.002, 0.8);
  addSeam(paint, downM - 0.497, cut == BLAZER ? 0.0 : 1.0);
  if (cut == HOODIE || cut == JUMPER) addRibs(paint, aroundM, 0.011, step(0.497, downM));
  if (cut == BLAZER) paint.albedo = mix(paint.albedo, vSecond, within(0.528 - downM, 0.0));
  return paint;
}
`;

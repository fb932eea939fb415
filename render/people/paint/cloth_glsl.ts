/** Weave, folds and seams, in metres; and the paint of legs, shoes and what is carried. */
export const CLOTH_GLSL: string = /* glsl */ `
Paint wovenPaint(vec3 colour, vec2 place, float coarseness) {
  float weave = resolved(0.005) * mottle(place * 380.0) + 0.4 * resolved(0.02) * mottle(place * 90.0);
  return plainPaint(colour * (1.0 + coarseness * weave), 0.9);
}

void addFolds(inout Paint paint, vec2 place, float depth) {
  float fold = mottle(place);
  paint.heightM += 0.0042 * depth * fold * resolved(0.05);
  paint.albedo *= 1.0 + 0.13 * depth * fold;
}

void addSeam(inout Paint paint, float awayM, float strength) {
  paint.albedo *= 1.0 - strength * (0.55 * stroke(awayM, 0.0014) - 0.22 * stroke(abs(awayM) - 0.005, 0.0015));
}

void addRibs(inout Paint paint, float acrossM, float periodM, float strength) {
  paint.albedo *= 1.0 + 0.22 * strength * resolved(periodM) * sin(6.2832 * acrossM / periodM);
}

// A pocket or a lapel, where the signed distance is negative. It throws a little shadow.
void addPatch(inout Paint paint, float awayM, float thickM) {
  float upon = within(awayM, 0.0);
  paint.heightM += thickM * raised(awayM) * resolved(0.02);
  paint.albedo *= mix(1.0 - 0.5 * stroke(awayM - 0.001, 0.003), 1.1 + 0.25 * stroke(awayM + 0.002, 0.002), upon);
}

void addButton(inout Paint paint, vec2 fromMiddle, vec3 colour) {
  float button = within(length(fromMiddle) - 0.01, 0.0);
  paint.albedo = mix(paint.albedo, colour, button);
  paint.roughness = mix(paint.roughness, 0.35, button);
}

// Collars, scarves, hats and skirts. Its traits are how ribbed it is, and whether it is checked in its second colour.
Paint clothPaint() {
  vec2 place = vec2(vPattern.x + 0.6 * vPattern.z, vPattern.y);
  Paint paint = wovenPaint(vColour, place, 0.12);
  vec2 bars = abs(mod(place, 0.06) - 0.03);
  paint.albedo = mix(paint.albedo, vSecond, 0.3 * vTraits.y * (stroke(bars.x, 0.008) + stroke(bars.y, 0.008)));
  addRibs(paint, place.x, 0.011, vTraits.x);
  addFolds(paint, place * vec2(22, 16), 0.5);
  return paint;
}

// Its traits are whether it is denim, the hem that covers it, and whether it is a stocking. The pattern is out, up and ahead.
Paint legsPaint() {
  float upM = vPattern.y;
  // A thigh that comes through a coat or a skirt is not noticed if it is the same colour.
  if (upM > vTraits.y + 0.03) return plainPaint(vSecond, 0.9);
  float underHem = 1.0 - 0.5 * ramp(0.09, 0.0, vTraits.y - upM);
  if (vTraits.z > 0.5) return plainPaint(vColour * underHem, 0.6);
  float aroundM = 0.06 * atan(vPattern.z, vPattern.x + 1e-6);
  float denim = vTraits.x;
  Paint paint = wovenPaint(vColour * underHem, vec2(aroundM, 0.4 * upM), 0.06 + 0.16 * denim);
  float faded = ramp(0.02, 0.075, abs(vPattern.z)) * ramp(0.3, 0.0, abs(upM - 0.62));
  paint.albedo += denim * faded * (0.45 * vColour + 0.012);
  float creased = 0.25 + 0.8 * ramp(0.12, 0.0, abs(upM - 0.48)) + ramp(0.24, 0.1, upM) + 0.6 * ramp(0.7, 0.85, upM);
  addFolds(paint, vec2(13.0 * aroundM, 32.0 * (upM + 0.5 * vPattern.x)), creased * (0.7 + 0.4 * denim));
  addSeam(paint, vPattern.z, 0.5 + 0.5 * denim);
  addSeam(paint, upM - 0.1, 0.6);
  paint.heightM -= 0.25 * (1.0 - denim) * min(abs(vPattern.x), 0.02);
  return paint;
}

// Its second colour is the sole, and its trait is whether it is a trainer. The pattern is out, up and ahead.
Paint shoePaint() {
  float trainer = vTraits.x;
  Paint paint = plainPaint(vColour, mix(0.38, 0.8, trainer));
  float laced = within(boxAway(vPattern.xz, vec2(0, 0.08), vec2(0.016, 0.042)), 0.0) * step(0.04, vPattern.y);
  float lace = stroke(mod(vPattern.z, 0.016) - 0.008, 0.003);
  paint.albedo = mix(paint.albedo, mix(0.5 * vColour, vSecond, lace), laced);
  addSeam(paint, vPattern.z - 0.15, 0.6);
  float aboveSoleM = vPattern.y - mix(0.014, 0.026, trainer);
  paint.albedo = mix(paint.albedo, vSecond, within(aboveSoleM, 0.0));
  addSeam(paint, aboveSoleM, 0.8);
  return paint;
}

// Its trait is whether it is leather. The pattern runs from −1 to 1 across, up and out; a strap is above that.
Paint bagPaint() {
  vec3 place = 0.15 * vPattern.xyz;
  Paint paint = plainPaint(vColour, mix(0.8, 0.45, vTraits.x));
  if (vPattern.y > 1.5) return plainPaint(0.6 * vColour, paint.roughness);
  addFolds(paint, 20.0 * place.xy, 0.6);
  addSeam(paint, place.z - 0.06, 1.0);
  if (place.z < 0.07) return paint;
  if (vTraits.x > 0.5) {
    addPatch(paint, -0.03 - place.y, 0.004);
    addButton(paint, place.xy + vec2(0, 0.01), vec3(0.5, 0.42, 0.25));
  } else {
    addPatch(paint, boxAway(place.xy, vec2(0, -0.06), vec2(0.1, 0.06)), 0.01);
    addSeam(paint, place.y + 0.02, step(abs(place.x), 0.09));
  }
  return paint;
}

// The pattern runs from −1 to 1 across, along and through it.
Paint phonePaint() {
  Paint paint = plainPaint(0.4 * vColour, 0.3);
  if (vPattern.z > -0.99) return paint;
  paint.albedo = vec3(0.01);
  float lit = step(abs(vPattern.x), 0.88) * step(abs(vPattern.y), 0.9);
  paint.glow = lit * mix(vec3(0.55, 0.6, 0.68), vec3(0.15, 0.3, 0.5), step(0.6, fract(2.5 * vPattern.y)));
  return paint;
}
`;

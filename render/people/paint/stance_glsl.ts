/** What a vertex shader knows of its figure. Each kind of figure has its own use for `stance`. */
export const STANCE_GLSL: string = /* glsl */ `
attribute vec4 stance;
// The light of its car, or −1.
attribute float cabin;

vec2 insideOf() {
  return cabin < 0.0 ? vec2(0) : vec2(cabin, 1);
}
`;

/** Two bars of two seconds, with one track that has the pattern's name. `ways` are `{ pattern: when }`. */
export function pattern(
  name,
  { ways = {}, fade, volume = "100", timing = 'bpm="120" duration="2"', tracks } = {},
) {
  const rows = Object.entries(ways).map(([to, when]) =>
    `<transition pattern="${to}" when="${when}"/>`
  );
  return `<pattern name="${name}" ${timing} ${
    fade === undefined ? "" : `fade-out-duration="${fade}"`
  }>
    <transitions>${rows.join("")}</transitions>
    ${tracks ?? `<track name="${name}" file="${name}.wav" volume="${volume}"/>`}
  </pattern>`;
}

export const sceneOf = (name, ...patterns) =>
  `<scene name="${name}">${patterns.join("\n")}</scene>`;
export const scenesOf = (...patterns) => `<scenes>\n${sceneOf("ride", ...patterns)}\n</scenes>\n`;

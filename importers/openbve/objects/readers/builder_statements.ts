/** B3D and CSV objects are one language in two spellings, and OpenBVE takes either's words in both. */

/** The CSV words, and some older ones, with the B3D word for each. */
const B3D_WORDS = new Map(Object.entries({
  createmeshbuilder: "meshbuilder",
  addvertex: "vertex",
  addface: "face",
  addface2: "face2",
  setcolor: "color",
  setcolorall: "colorall",
  setemissivecolor: "emissivecolor",
  setemissivecolorall: "emissivecolorall",
  setdecaltransparentcolor: "transparent",
  setblendmode: "blendmode",
  setblendingmode: "blendmode",
  blendingmode: "blendmode",
  setwrapmode: "wrapmode",
  loadtexture: "load",
  loadlightmap: "lightmap",
  settexturecoordinates: "coordinates",
  enablecrossfading: "crossfading",
  settext: "text",
  settextcolor: "textcolor",
  setbackgroundcolor: "backgroundcolor",
  settextpadding: "textpadding",
  setfont: "font",
}));

export interface BuilderStatement {
  readonly line: number;
  /** The B3D word, in lower case. */
  readonly command: string;
  /** Trimmed, and without the empty ones at the end. */
  readonly values: readonly string[];
}

const COMMAND = /^[\s,]*\[?\s*([a-z]\w*)\s*\]?\s*(,?)/i;

export function* builderStatements(
  lines: readonly string[],
  isB3d: boolean,
): Generator<BuilderStatement> {
  for (const [index, text] of lines.entries()) {
    const written = text.split(";", 1)[0]!;
    const match = COMMAND.exec(written);
    if (!match) continue;
    const word = match[1]!.toLowerCase();
    const command = B3D_WORDS.get(word) ?? word;
    const values = written.slice(match[0].length).split(",").map((value) => value.trim());
    // In B3D, `Face ,1,2` leaves out its first value, where `Face, 0,1,2` has a stray comma.
    if (isB3d && /\s,$/.test(match[0])) values.unshift("");
    while (values.at(-1) === "") values.pop();
    yield { line: index + 1, command, values };
  }
}

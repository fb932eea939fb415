import {
  COLOUR,
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  EXPRESSION,
  FLAG,
  keyword,
  list,
  maybe,
  number,
  one,
  optional,
  path,
  REFERENCE,
  required,
  SHARE,
  single,
  SIZE,
  TEXT,
} from "./declare.ts";

export const COLOUR_ATTRIBUTES = {
  r: optional(
    SHARE,
    "Red, as a colour picker shows it (sRGB). A missing part is 0; with none, it is white.",
  ),
  g: optional(SHARE, "Green."),
  b: optional(SHARE, "Blue."),
  hex: optional(COLOUR, "The colour as `#rrggbb`, which wins over `r`, `g` and `b`."),
};

const TEXTURED = { texture: maybe("texture") };

const SHARE_OR_TEXTURE = {
  attributes: {
    value: optional(SHARE, "From 0 to 1. With a texture it multiplies it, and is 1 if absent."),
  },
  children: TEXTURED,
  content: "value",
};

export const MATERIAL_ELEMENTS = {
  material: {
    help:
      "How a surface looks, and how a collider behaves. Beside `use`, each part given replaces the definition's.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      tint: optional(COLOUR, "A diffuse colour, as `#rrggbb`, that keeps the textures of `use`."),
      twoSided: defaulted(FLAG, "false", "Draw the back of each face too."),
      painted: defaulted(
        FLAG,
        "false",
        "Its light and shade are in its texture already, as a photograph's are. It is matt, and no light makes it brighter than that.",
      ),
      additive: defaulted(FLAG, "false", "Add its colour to what is behind it, as a halo does."),
    },
    children: {
      diffuse: maybe("diffuse"),
      specular: maybe("specular"),
      emissive: maybe("emissive"),
      roughness: maybe("roughness"),
      metalness: maybe("metalness"),
      ior: maybe("ior"),
      transparency: maybe("transparency"),
      normal: maybe("normal"),
      height: maybe("heightMap"),
      occlusion: maybe("occlusion"),
      wear: maybe("wear"),
      windows: maybe("windows"),
      fade: maybe("fade"),
      shader: maybe("shader"),
      passes: list(["materialPass"], 0, 4),
      friction: maybe("friction"),
      restitution: maybe("restitution"),
      carry: maybe("carry"),
    },
  },
  repaint: {
    help:
      "Gives a named material another colour: everywhere in this world, or in a `<consist>` on that train alone. It reaches other packs' models too. Its textures stay.",
    attributes: {
      material: required(REFERENCE, "The material, such as `metro-stock:livery`."),
      hex: required(COLOUR, "Its diffuse colour, as `#rrggbb`."),
    },
    children: {},
  },
  diffuse: {
    help:
      "The surface's own colour. A texture is multiplied by it, and its clear parts are cut out.",
    attributes: COLOUR_ATTRIBUTES,
    children: TEXTURED,
  },
  specular: {
    help: "Tints what a non-metal reflects.",
    attributes: COLOUR_ATTRIBUTES,
    children: TEXTURED,
  },
  emissive: {
    help: "Makes the surface glow. It lights nothing else: add a `<lamp>` for that.",
    attributes: {
      ...COLOUR_ATTRIBUTES,
      strength: defaulted(number("number", { min: 0 }), "1", "Multiplies the colour."),
      night: defaulted(FLAG, "false", "Glow only from dusk to dawn."),
      dark: defaulted(
        FLAG,
        "false",
        "Glow as far as other light fails, at night or in a tunnel. On a painted material it replaces the diffuse colour there.",
      ),
    },
    children: TEXTURED,
  },
  roughness: {
    help:
      "0 is a mirror and 1 is chalk; 0.7 if absent. A level floor of 0.2 or less reflects the scene.",
    ...SHARE_OR_TEXTURE,
  },
  metalness: { help: "1 for bare metal; 0 if absent.", ...SHARE_OR_TEXTURE },
  transparency: {
    help: "0 is opaque and 1 is clear; in a texture, white is clear.",
    ...SHARE_OR_TEXTURE,
  },
  ior: single(
    number("number", { min: 1, max: 5 }),
    "The index of refraction, which sets how much a non-metal reflects; 1.5 if absent.",
  ),
  normal: {
    help: "A normal map, with green pointing up the picture.",
    attributes: { value: defaulted(number("number"), "1", "How strongly it bends the light.") },
    children: TEXTURED,
    content: "value",
  },
  heightMap: {
    tag: "height",
    help:
      "A height map, shown in relief and with parallax; white is high. A normal map, if given, shades it.",
    attributes: { value: defaulted(number("length"), "0.02", "The height from black to white.") },
    children: TEXTURED,
    content: "value",
  },
  occlusion: {
    help: "A map of how much of the light from all round reaches the surface; black is none.",
    attributes: { value: defaulted(SHARE, "1", "How strongly it darkens.") },
    children: { texture: one("texture") },
  },
  wear: {
    help:
      "A second picture on the surface, with a `tile` of its own: grime, stains, scuffs or fine grain. A large one hides the repeats of the first.",
    attributes: {
      amount: defaulted(SHARE, "1", "How much of it shows."),
      blend: defaulted(
        keyword("over", "multiply", "shade"),
        "over",
        "`over` paints it on, as far as it is opaque. `multiply` darkens the surface, but where it is white. `shade` darkens it where it is below middle grey, and lightens it where it is above.",
      ),
      roughness: optional(SHARE, "The roughness where it covers, or darkens, the surface."),
      metalness: optional(SHARE, "The metalness there."),
      projected: defaulted(
        FLAG,
        "false",
        "Lay a tiled one from the sides and from above, so that it stands upright and runs on from shape to shape.",
      ),
    },
    children: { texture: one("texture") },
  },
  fade: {
    help: "The surface fades away as the eye nears it, as the glare round a far lamp does.",
    attributes: {
      distance: required(SIZE, "Where it is half gone."),
      power: defaulted(number("number", { min: 1, max: 8 }), "4", "Higher is more sudden."),
    },
    children: {},
  },
  shader: {
    help: "The material's own GLSL: statements, with no loops. What does not compile is left out.",
    attributes: {},
    children: { vertex: maybe("vertexCode"), colour: maybe("colourCode") },
  },
  materialPass: {
    tag: "pass",
    help:
      "Draws the surface once more, with GLSL and a blend of its own: a glow shell, or an overlay. It is not lit, and casts no shadow.",
    attributes: {
      blend: defaulted(
        keyword("over", "add", "multiply"),
        "over",
        "What its colour does to what is behind it, as far as its alpha says.",
      ),
      side: defaulted(keyword("front", "back", "both"), "front", "Which faces are drawn."),
      when: optional(EXPRESSION, "It is skipped while this is 0."),
    },
    children: {
      parameters: list(["screenParameter"], 0, 8),
      texture: maybe("texture"),
      vertex: maybe("vertexCode"),
      colour: maybe("passCode"),
    },
  },
  passCode: {
    tag: "colour",
    ...single(
      TEXT,
      "Changes `vec4 colour`, which starts as the pass's texture. It can read `normal`, `view`, `light`, `uv`, `world` and `time`.",
    ),
  },
  vertexCode: { tag: "vertex", ...single(TEXT, "Moves each vertex, by changing `vec3 position`.") },
  colourCode: {
    tag: "colour",
    ...single(TEXT, "Colours each pixel, by changing `vec4 colour` and `vec3 glow`."),
  },
  friction: single(
    number("number", { min: 0 }),
    "A collider's coefficient of friction; 0.6 if absent.",
  ),
  carry: single(
    number("speed", { min: -5, max: 5 }),
    "How fast a solid shape carries whoever stands on it, along its own −z, as an escalator does.",
  ),
  restitution: single(SHARE, "How much a collider bounces; 0 if absent."),
  texture: {
    help:
      "A picture: PNG, JPEG, WebP, KTX2, SVG, TGA, BMP, or a WebM video. Without `tile` it is stretched over each face.",
    attributes: {
      src: required(path("texture"), "The file."),
      tile: optional(SIZE, "Repeat it, with each copy this wide."),
      tileHeight: optional(SIZE, "The height of each copy, if it differs from `tile`."),
    },
    children: { playback: maybe("playback") },
  },
  playback: {
    help: "How a video texture plays. Without it, it loops in silence by the simulation's clock.",
    attributes: {
      when: optional(
        EXPRESSION,
        "It plays from its start each time that this stops being 0, and waits at its start while it is.",
      ),
      time: optional(EXPRESSION, "The second of it that is shown, in place of the clock's."),
      loop: defaulted(FLAG, "true", "False holds its last frame."),
      volume: optional(EXPRESSION, "From 0 to 1; silent if absent."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;

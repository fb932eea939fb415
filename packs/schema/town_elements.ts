/** A town by the thousand: elements whose text has a row for each building, street, area or tree. */
import {
  ANGLE,
  type Attribute,
  COLOUR,
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DISTANCE,
  FLAG,
  keyword,
  list,
  maybe,
  number,
  one,
  optional,
  required,
  type RowsRule,
  type RowText,
  SHARE,
  SIZE,
  xmlName,
} from "./declare.ts";
import { describeValue } from "./describe_schema.ts";
import { COLOUR_ATTRIBUTES } from "./material_elements.ts";

const HEIGHT = number("length", { min: 0, max: 1000 });

export const ROW_RULES = {
  buildings: {
    kind: "rows",
    shape: "outline",
    fields: {
      height: defaulted(HEIGHT, "10", "From its floor to its eaves."),
      floors: optional(
        number("number", { min: 1, max: 300, whole: true }),
        "Rows of windows up to its eaves; as many as fit if absent.",
      ),
      base: optional(HEIGHT, "Where its walls begin, above its floor. It is open below that."),
      level: optional(
        DISTANCE,
        "The height of its floor; that of the land at its middle if absent.",
      ),
      roof: defaulted(
        keyword(
          "flat",
          "gabled",
          "hipped",
          "mansard",
          "skillion",
          "round",
          "pyramidal",
          "dome",
          "onion",
        ),
        "flat",
        "Its shape.",
      ),
      ridge: defaulted(HEIGHT, "3", "The height of a roof that is not flat."),
      heading: optional(
        ANGLE,
        "The bearing of its ridge; the longer way if absent. A skillion falls to the right of it.",
      ),
      colour: optional(COLOUR, "The tint of its walls."),
      roofColour: optional(COLOUR, "The tint of its roof."),
    },
  },
  streetPlan: {
    kind: "rows",
    shape: "line",
    fields: {
      width: defaulted(number("length", { above: 0, max: 100 }), "6", "From kerb to kerb."),
      pavement: defaulted(number("length", { min: 0, max: 20 }), "0", "On each side."),
      lanes: defaulted(
        number("number", { min: 1, max: 20, whole: true }),
        "1",
        "Dashes are marked between them.",
      ),
      oneWay: defaulted(FLAG, "false", "Traffic runs only from its first point to its last."),
      zebra: defaulted(FLAG, "false", "It is only the bars of a crossing."),
      bridge: defaulted(FLAG, "false", "With heights, it stands on piers, and not on walls."),
    },
  },
  areas: { kind: "rows", shape: "outline", fields: {} },
  trees: {
    kind: "rows",
    shape: "points",
    fields: { scale: defaulted(number("number", { above: 0, max: 10 }), "1", "Of their size.") },
  },
  waters: {
    kind: "rows",
    shape: "outline",
    fields: { level: defaulted(DISTANCE, "-2", "The height of its surface.") },
  },
} as const satisfies Record<string, RowsRule>;

const SHAPE_HELP = {
  outline: "Each has the `x,z` of its corners, and of each hole after a `|`.",
  line: "Each has the `x,z` of its points, to lie on the terrain, or their `x,y,z`, to be raised.",
  points: "Each has the `x,z` of any number.",
};

function sheetAttributes(rule: RowsRule): typeof DEFINITION_ATTRIBUTES & {
  x: Attribute<number>;
  z: Attribute<number>;
  rows: Attribute<RowText | undefined>;
} {
  const fields = Object.entries(rule.fields).map(([field, attribute]) => {
    const fallback = attribute.fallback === undefined ? "" : `; ${attribute.fallback} if absent`;
    return `\`${xmlName(field)}=\` (${describeValue(attribute)}${fallback}): ${attribute.help}`;
  });
  const help = [
    "Written as the element's text, a line to each.",
    SHAPE_HELP[rule.shape],
    ...fields,
  ];
  return {
    ...DEFINITION_ATTRIBUTES,
    x: defaulted(DISTANCE, "0", "Where its points are measured from, east."),
    z: defaulted(DISTANCE, "0", "Where its points are measured from, south."),
    rows: optional<RowText>(rule, help.join(" ")),
  };
}

const LAID = "With `name` it is a definition; with rows it is laid.";
const LAYER = number("number", { min: 1, max: 6, whole: true });
const TINTED = { material: one("material"), tints: list(["tint"]) };
const MATERIAL = { attributes: {}, children: { material: one("material") } };

export const TOWN_ELEMENTS = {
  buildings: {
    help: `Buildings of one style, each raised from its footprint. ${LAID}`,
    definition: true,
    attributes: {
      ...sheetAttributes(ROW_RULES.buildings),
      storey: defaulted(
        number("length", { min: 1, max: 20 }),
        "3.2",
        "The height of a floor in the walls' texture.",
      ),
    },
    children: {
      walls: one("tintedWalls"),
      groundFloor: maybe("groundFloor"),
      roof: one("tintedRoof"),
      flatRoof: maybe("flatRoof"),
    },
    content: "rows",
  },
  tintedWalls: {
    tag: "walls",
    help: "What walls are made of. A texture's `tile` should span whole bays and floors.",
    attributes: { bay: defaulted(SIZE, "3", "From one window to the next.") },
    children: TINTED,
  },
  groundFloor: {
    tag: "ground-floor",
    help:
      "The lowest floor of a building of three or more. If its `<windows>` are `shops`, it is only on walls that face a street.",
    ...MATERIAL,
  },
  tintedRoof: { tag: "roof", help: "What roofs are made of.", attributes: {}, children: TINTED },
  flatRoof: {
    tag: "flat-roof",
    help: "What flat roofs are made of, if not the same.",
    attributes: {},
    children: TINTED,
  },
  tint: {
    help: "A colour that multiplies the material's. A row that gives none gets one of these.",
    attributes: { hex: required(COLOUR, "As `#rrggbb`.") },
    children: {},
  },
  streetPlan: {
    tag: "streets",
    help: `Streets, paths or ditches of one kind, each along its line. ${LAID}`,
    definition: true,
    attributes: {
      ...sheetAttributes(ROW_RULES.streetPlan),
      layer: defaulted(LAYER, "5", "It hides lower layers. Its pavements are in the one below."),
    },
    children: {
      material: one("material"),
      pavement: maybe("pavement"),
      markings: maybe("markings"),
      structure: maybe("structure"),
      kerb: maybe("kerb"),
      kerbsides: list(["kerbside"], 0, 16),
      vehicles: list(["roadVehicle"], 0, 32),
    },
    content: "rows",
  },
  pavement: { help: "What lies on each side of a street.", ...MATERIAL },
  markings: { help: "What is painted on a street.", ...MATERIAL },
  structure: { help: "The walls, parapets and piers of a raised street.", ...MATERIAL },
  areas: {
    help: `Ground of one kind, such as squares or woods, which lies on the terrain. ${LAID}`,
    definition: true,
    attributes: {
      ...sheetAttributes(ROW_RULES.areas),
      layer: defaulted(LAYER, "1", "It hides lower layers, and their models keep off it."),
      spacing: defaulted(number("length", { min: 3 }), "12", "Between its models."),
    },
    children: { material: maybe("material"), models: list(["model"]) },
    content: "rows",
  },
  trees: {
    help: `Models that stand on the terrain, each chosen and turned by chance. ${LAID}`,
    definition: true,
    attributes: sheetAttributes(ROW_RULES.trees),
    children: { models: list(["model"], 1) },
    content: "rows",
  },
  waters: {
    help: `Rivers, lakes or sea, which dig their own beds. Its colour is that of the deep. ${LAID}`,
    definition: true,
    attributes: {
      ...sheetAttributes(ROW_RULES.waters),
      ...COLOUR_ATTRIBUTES,
      clarity: defaulted(SIZE, "2", "How far one can see into it."),
      waves: defaulted(SHARE, "0.4", "0 is a mirror."),
      depth: defaulted(SIZE, "2", "From its surface to its bed."),
    },
    children: {},
    content: "rows",
  },
} as const satisfies Record<string, Declaration>;

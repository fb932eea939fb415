import {
  ANGLE,
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DISTANCE,
  EXPRESSION,
  EXTENT,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  one,
  optional,
  path,
  required,
  single,
  SIZE,
  TEXT,
} from "./declare.ts";
import { COLOUR_ATTRIBUTES } from "./material_elements.ts";

export const TRANSFORM_CHILDREN = {
  position: maybe("position"),
  rotation: maybe("rotation"),
  scale: maybe("scale"),
};

const SHAPE_CHILDREN = { ...TRANSFORM_CHILDREN, material: maybe("material") };

const SOLID_KEYS = [
  "box",
  "sphere",
  "cylinder",
  "cone",
  "capsule",
  "plane",
  "billboard",
  "mesh",
  "extrusion",
  "loft",
  "lathe",
  "plate",
  "tube",
] as const;
export const PART_KEYS = [
  ...SOLID_KEYS,
  "tree",
  "sign",
  "display",
  "lamp",
  "particles",
  "part",
  "readout",
  "screen",
  "monitor",
  "glass",
  "model",
  "repeat",
] as const;

const POSITION_ATTRIBUTES = {
  x: defaulted(DISTANCE, "0", "East, or to the right."),
  y: defaulted(DISTANCE, "0", "Up."),
  z: defaulted(DISTANCE, "0", "South, or to the rear."),
};

const ROTATION_ATTRIBUTES = {
  yaw: defaulted(ANGLE, "0", "About +y: positive turns left."),
  pitch: defaulted(ANGLE, "0", "About +x: positive lifts the front."),
  roll: defaulted(ANGLE, "0", "About +z: positive lifts the right side."),
};

const FACTOR = number("share");

export const REPEAT_ATTRIBUTES = {
  count: required(number("number", { min: 0, whole: true }), "How many copies."),
};

const SIDES = number("number", { min: 3, max: 128, whole: true });
const ROUND_ATTRIBUTES = {
  sides: optional(SIDES, "How many faces go round it; from 12 to 32 by its size, if absent."),
};

export const DRESSING = optional(
  SIZE,
  "Makes it only for show: it is not solid, and is left out at low quality. At medium it is drawn from this far off, whatever its size.",
);

const STANDING = {
  attributes: ROUND_ATTRIBUTES,
  children: { radius: one("radius"), height: one("height"), ...SHAPE_CHILDREN },
};

export const MODEL_ELEMENTS = {
  position: {
    help: "Moves a thing, after it is scaled and rotated.",
    attributes: POSITION_ATTRIBUTES,
    children: {},
  },
  rotation: {
    help: "Turns a thing: roll first, then pitch, then yaw.",
    attributes: ROTATION_ATTRIBUTES,
    children: {},
  },
  scale: {
    help: "Stretches a thing. A negative factor mirrors it.",
    attributes: {
      x: defaulted(FACTOR, "1", "Across."),
      y: defaulted(FACTOR, "1", "Upwards."),
      z: defaulted(FACTOR, "1", "Lengthwise."),
    },
    children: {},
  },
  model: {
    help:
      "What a thing looks like: a list of shapes and of other models. Its `<material>` serves every shape that has none.",
    definition: true,
    attributes: { ...DEFINITION_ATTRIBUTES, dressing: DRESSING },
    children: { ...SHAPE_CHILDREN, parts: list(PART_KEYS) },
  },
  collider: {
    help: "What a thing is solid as: a list of shapes and of other colliders.",
    definition: true,
    attributes: DEFINITION_ATTRIBUTES,
    children: { ...SHAPE_CHILDREN, parts: list([...SOLID_KEYS, "collider", "repeat"]) },
  },
  repeat: {
    help: "Copies of some shapes, each one `<step>` on from the last.",
    attributes: REPEAT_ATTRIBUTES,
    children: { step: one("step"), ...SHAPE_CHILDREN, parts: list([...PART_KEYS, "collider"]) },
  },
  step: {
    help: "From one copy to the next: a move, and a turn that later steps follow.",
    attributes: { ...POSITION_ATTRIBUTES, ...ROTATION_ATTRIBUTES },
    children: {},
  },
  instances: {
    help: "One model in many places, as scenery: solid, and far lighter than as many entities.",
    attributes: {},
    children: { model: one("model"), places: list(["at"]) },
  },
  at: {
    help: "Where one instance stands, and how it is turned.",
    attributes: { ...POSITION_ATTRIBUTES, ...ROTATION_ATTRIBUTES },
    children: {},
  },
  box: {
    help: "A box.",
    attributes: {
      rounding: defaulted(EXTENT, "0", "The radius of its edges."),
      bevel: optional(
        EXTENT,
        "How much is cut off its edges, if it has no `rounding`. It looks much the same, with a seventh of the triangles.",
      ),
    },
    children: { size: one("size"), ...SHAPE_CHILDREN },
  },
  size: {
    help: "A box's full extent.",
    attributes: {
      x: required(EXTENT, "Width."),
      y: required(EXTENT, "Height."),
      z: required(EXTENT, "Length."),
    },
    children: {},
  },
  sphere: {
    help: "A sphere.",
    attributes: {},
    children: { radius: one("radius"), ...SHAPE_CHILDREN },
  },
  cylinder: { help: "A cylinder that stands along y.", ...STANDING },
  cone: { help: "A cone that stands along y, point up.", ...STANDING },
  capsule: { help: "A cylinder with round ends that stands along y.", ...STANDING },
  radius: single(SIZE, "A shape's radius."),
  height: single(SIZE, "A shape's full height."),
  plane: {
    help: "A level rectangle that faces up.",
    attributes: {
      readable: defaulted(
        FLAG,
        "false",
        "Its picture never reads mirrored, as a poster's must not.",
      ),
    },
    children: { size: one("planeSize"), ...SHAPE_CHILDREN },
  },
  planeSize: {
    tag: "size",
    help: "A plane's full extent.",
    attributes: { x: required(SIZE, "Width."), z: required(SIZE, "Length.") },
    children: {},
  },
  billboard: {
    help: "An upright rectangle that turns to face the viewer.",
    attributes: {},
    children: { size: one("panelSize"), ...SHAPE_CHILDREN },
  },
  tree: {
    help:
      "A tree or a bush that fills its `<size>`, grown from a seed. Its own `<material>` is a picture of it, which is drawn as a billboard from afar and at low quality.",
    attributes: {
      form: defaulted(keyword("round", "oval", "cone", "bush"), "round", "The shape of its crown."),
      seed: defaulted(number("number", { whole: true }), "1", "Another number gives another tree."),
      bare: defaulted(
        number("share", { min: 0, max: 0.8 }),
        "0.25",
        "How much of its height is below the crown. A bush has none.",
      ),
    },
    children: {
      size: one("panelSize"),
      foliage: one("foliage"),
      bark: maybe("bark"),
      ...SHAPE_CHILDREN,
    },
  },
  foliage: {
    help: "A tree's leaves. The texture is a spray of them, on a clear ground.",
    attributes: {},
    children: { material: one("material") },
  },
  bark: {
    help: "What a tree's trunk and limbs are made of.",
    attributes: {},
    children: { material: one("material") },
  },
  panelSize: {
    tag: "size",
    help: "A billboard's, a tree's or a sign's full extent.",
    attributes: { x: required(SIZE, "Width."), y: required(SIZE, "Height.") },
    children: {},
  },
  sign: {
    help:
      "Lettering in any script, as large as fits an upright rectangle that faces +z. It never reads mirrored.",
    attributes: {
      text: required(
        TEXT,
        "The words; they may be the element's text instead. A line break starts a new line. `{station}` and `{towards}` stand for the nearest stop's station and where its trains go; `{km}`, alone in `<every>`, for the distance along the rail.",
      ),
      align: defaulted(keyword("left", "centre", "right"), "centre", "Where lines lie."),
      weight: defaulted(
        number("number", { min: 100, max: 900 }),
        "600",
        "400 is regular and 700 bold.",
      ),
      glow: defaulted(number("number", { min: 0 }), "0", "How brightly it is lit from within."),
    },
    children: {
      size: one("panelSize"),
      ink: maybe("ink"),
      board: maybe("board"),
      ...TRANSFORM_CHILDREN,
    },
    content: "text",
  },
  ink: {
    help: "The colour of a sign's letters, white if absent; or of a display's marks.",
    attributes: COLOUR_ATTRIBUTES,
    children: {},
  },
  board: {
    help: "The colour behind a sign's letters. Without it there are only the letters.",
    attributes: COLOUR_ATTRIBUTES,
    children: {},
  },
  mesh: {
    help:
      "A glTF, GLB, OBJ or OGRE `.mesh` file, in its own units and axes. A `<material>` replaces the file's own.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      src: required(path("mesh"), "The file."),
      clip: optional(NAME, "The glTF animation to play, over and over; the first if absent."),
      animate: defaulted(FLAG, "true", "False keeps it at rest."),
      progress: optional(
        EXPRESSION,
        "On a vehicle, how far through its clip it is, from 0 to 1, in place of looping.",
      ),
    },
    children: SHAPE_CHILDREN,
  },
  extrusion: {
    help: "A profile drawn out along z.",
    attributes: { length: required(SIZE, "Its full length.") },
    children: { profile: one("profile"), ...SHAPE_CHILDREN },
  },
  loft: {
    help:
      "A skin over several profiles, each placed by its own transform. Profiles with as many points pair up point for point.",
    attributes: {},
    children: { profiles: list(["profile"], 2, 500), ...SHAPE_CHILDREN },
  },
  lathe: {
    help: "A profile turned about y; its x is the radius.",
    attributes: ROUND_ATTRIBUTES,
    children: { profile: one("profile"), ...SHAPE_CHILDREN },
  },
  plate: {
    help:
      "A sheet that faces +z. Its first profile is its outline, and any others are holes, which lie within that and apart from each other.",
    attributes: {
      thickness: required(SIZE, "From its back to its front."),
      bevel: defaulted(EXTENT, "0", "How much is taken off the edges of its front."),
    },
    children: { profiles: list(["profile"], 1, 50), ...SHAPE_CHILDREN },
  },
  tube: {
    help: "A pipe, a rail or a cable through some points. Its ends are open.",
    attributes: {
      radius: required(SIZE, "Half its thickness."),
      sides: defaulted(SIDES, "8", "How many faces go round it."),
    },
    children: { points: list(["tubePoint"], 2, 200), ...SHAPE_CHILDREN },
  },
  tubePoint: {
    tag: "point",
    help: "A corner of a tube.",
    attributes: {
      ...POSITION_ATTRIBUTES,
      rounding: defaulted(EXTENT, "0", "How far before and after it the bend runs."),
    },
    children: {},
  },
  profile: {
    help:
      "An outline, x to the right and y up. A closed one bounds a solid. An open one faces the left of the way it is drawn: drawn rightwards, it faces up.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      closed: defaulted(FLAG, "true", "Join its last point to its first."),
      inside: defaulted(FLAG, "false", "Face the other way: a closed profile is then a passage."),
      mirror: defaulted(FLAG, "false", "Go on with the same points mirrored in x = 0, last first."),
    },
    children: { points: list(["profilePoint", "arc", "rectangle"], 1), ...TRANSFORM_CHILDREN },
  },
  profilePoint: {
    tag: "point",
    help: "A corner of a profile.",
    attributes: {
      x: defaulted(DISTANCE, "0", "To the right."),
      y: defaulted(DISTANCE, "0", "Up."),
      rounding: defaulted(EXTENT, "0", "The radius that rounds the corner."),
    },
    children: {},
  },
  rectangle: {
    help: "The four corners of a rectangle in a profile.",
    attributes: {
      x: defaulted(DISTANCE, "0", "Its centre, to the right."),
      y: defaulted(DISTANCE, "0", "Its centre, up."),
      width: required(SIZE, "Its full width."),
      height: required(SIZE, "Its full height."),
      rounding: defaulted(EXTENT, "0", "The radius that rounds its corners."),
    },
    children: {},
  },
  arc: {
    help: "Part of a circle in a profile.",
    attributes: {
      x: defaulted(DISTANCE, "0", "Its centre, to the right."),
      y: defaulted(DISTANCE, "0", "Its centre, up."),
      radius: required(SIZE, "Its radius."),
      from: defaulted(
        number("angle", { min: -4 * Math.PI, max: 4 * Math.PI }),
        "0",
        "Where it starts: 0 is right, and 90 is up.",
      ),
      to: defaulted(
        number("angle", { min: -4 * Math.PI, max: 4 * Math.PI }),
        "360",
        "Where it ends.",
      ),
      steps: optional(
        number("number", { min: 1, max: 256, whole: true }),
        "How many straight pieces it is made of; if absent, one for every 11¼°.",
      ),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
